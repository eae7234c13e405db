/** Variables for a program. An undefined value is left out, so `{ KEY: process.env.KEY }` is safe to write. */
export type Environment = Record<string, string | undefined>;

const NETWORK = /^((HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;
const PROXY = /^(HTTPS?|ALL)_PROXY$/i;
const ACCOUNT = /^(PATH|HOME|USER|LOGNAME|SHELL|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|DBUS_SESSION_BUS_ADDRESS)$/;
const SECRET = /(KEY|TOKEN|SECRET|PASSWORD)(_|$)/i;

/** The variables of `env` that are set, and whose names match. */
export function variables(env: Environment, names = /./): Record<string, string> {
  const entries = Object.entries(env).filter(([name, value]) => value !== undefined && names.test(name));
  return Object.fromEntries(entries) as Record<string, string>;
}

/** The proxies and certificates through which this process reaches the network. */
export function networkEnvironment(): Record<string, string> {
  return variables(process.env, NETWORK);
}

/** Exempts the bridge from any proxy in `env`. A proxy would be sent its token, and could not reach it. */
export function pastProxies(env: Record<string, string>): Record<string, string> {
  if (!Object.values(variables(env, PROXY)).some(Boolean)) return env;
  // Programs differ on which spelling comes first, and most take "*" only when it stands alone.
  const exempt = (hosts?: string): string => (hosts === "*" ? hosts : [hosts, "127.0.0.1"].filter(Boolean).join(","));
  return { ...env, NO_PROXY: exempt(env.NO_PROXY || env.no_proxy), no_proxy: exempt(env.no_proxy || env.NO_PROXY) };
}

/** What any program needs of this process's environment, and no key. */
export function basicEnvironment(): Record<string, string> {
  return { ...variables(process.env, ACCOUNT), ...networkEnvironment() };
}

/**
 * The values that are named like keys, and the passwords of proxies and in URLs.
 * Very short ones are settings, and redacting them would garble other text.
 */
export function secretsIn(env: Environment): string[] {
  const urls = Object.entries(variables(env)).filter(([name, value]) => PROXY.test(name) || value.includes("://"));
  const passwords = urls.flatMap(([, url]) => /:([^:/]+)@/.exec(url)?.[1] ?? []);
  return [...Object.values(variables(env, SECRET)), ...passwords].filter((value) => value.length >= 8);
}
