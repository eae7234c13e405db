import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";

const ADDRESSES =
  /^((https?|all|no)_proxy|npm_config_(registry|proxy|https_proxy|noproxy|strict_ssl)|(corepack_npm|yarn)_registry|yarn_npm_registry_server|pip_(index_url|extra_index_url|trusted_host|proxy|default_timeout|no_index)|uv_(index_url|default_index|native_tls)|goproxy|gosumdb|corepack_integrity_keys)$/i;
const FILES =
  /^(node_extra_ca_certs|ssl_cert_(file|dir)|(requests|curl)_ca_bundle|pip_(cert|find_links)|npm_config_cafile|(git_ssl|cargo_http)_cainfo)$/i;
const NPM_KEYS = /^((@[\w.-]+:)?registry|(https-|no)?proxy|strict-ssl|cafile)$/;
const NPM_CREDENTIALS = /^(\/\/\S+:)?(_authToken|_auth|_password)$/;
const NPM_LOGIN = /^(\/\/\S+:)?(username|always-auth)$/;
const PIP_KEYS = /^((extra-)?index-url|trusted-host|proxy|cert|find-links|no-index|timeout)$/;

/** What package managers need to reach a mirror, through a proxy, under a private certificate authority. */
interface Registries {
  env: Record<string, string>;
  /** The user's settings of mirrors and proxies, for the harness's own use. A proxy's may hold its password. */
  settings: [name: string, value: string][];
  /** Certificates and local package folders. */
  readable: string[];
  /** The system's own settings files, which may hold tokens, each with the copy that does not. */
  substitutes: Record<string, string>;
}

/**
 * Copies the user's registry settings into `dir`, without their tokens and passwords.
 * An npm credential that is also in `given` is carried as a reference to that variable.
 */
export async function carryRegistries(dir: string, given: Record<string, string> = {}): Promise<Registries> {
  const home = homedir();
  const { env } = process;
  const systemNpm = ["/etc/npmrc", join(dirname(process.execPath), "../etc/npmrc")];
  const userNpm = env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? join(home, ".npmrc");
  const npm = await readSettings([...systemNpm, userNpm], (key, value) => npmSetting(key, value, given));
  const userPip = [".pip", ".config/pip", "Library/Application Support/pip"].map((at) => join(home, at, "pip.conf"));
  const pip = await readSettings(["/etc/pip.conf", ...userPip, env.PIP_CONFIG_FILE ?? ""], (key, value) =>
    plainSetting(PIP_KEYS, key, value),
  );

  const [npmrc, pipConf] = [join(dir, "npmrc"), join(dir, "pip.conf")];
  const lines = (settings: Map<string, string>): string => [...settings].map((pair) => `${pair.join("=")}\n`).join("");
  await writeFile(npmrc, lines(npm));
  await writeFile(pipConf, `[global]\n${lines(pip)}`);

  const carried = Object.entries(variablesOf(env)).map(([name, value]) => [name, withoutPasswords(value)] as const);
  const paths = [
    ...carried.flatMap(([name, value]) => (FILES.test(name) ? [value] : [])),
    ...[npm.get("cafile"), pip.get("cert"), pip.get("find-links")].filter((value) => value !== undefined),
  ];
  return {
    env: { ...Object.fromEntries(carried), NPM_CONFIG_USERCONFIG: npmrc, PIP_CONFIG_FILE: pipConf },
    settings: [...Object.entries({ ...variablesOf(env), ...variablesOf(given) }), ...npm, ...pip],
    readable: paths.filter((path) => isAbsolute(path)),
    substitutes: { ...Object.fromEntries(systemNpm.map((path) => [path, npmrc])), "/etc/pip.conf": pipConf },
  };
}

function variablesOf(env: NodeJS.ProcessEnv): Record<string, string> {
  const entries = Object.entries(env).filter(([name, value]) => value && (ADDRESSES.test(name) || FILES.test(name)));
  return Object.fromEntries(entries) as Record<string, string>;
}

type Setting = [key: string, value: string] | undefined;

function plainSetting(allowed: RegExp, key: string, value: string): Setting {
  const name = key.startsWith("@") ? key : key.replaceAll("_", "-");
  return allowed.test(name) ? [name, withoutPasswords(value)] : undefined;
}

function npmSetting(key: string, value: string, given: Record<string, string>): Setting {
  const names = Object.keys(given).filter((name) => given[name]);
  const bare = value.replace(/^(["'])(.*)\1$/, "$2");
  const filled = (text: string): string =>
    text.replace(/\$\{(\w+)\??\}/g, (_, name) => given[name] ?? process.env[name] ?? "");
  if (NPM_LOGIN.test(key)) return [filled(key), filled(bare)];
  if (!NPM_CREDENTIALS.test(key)) return plainSetting(NPM_KEYS, key, filled(value));
  const name = names.find((one) => given[one] === filled(bare));
  return name ? [filled(key), `\${${name}}`] : undefined;
}

/** The settings that `carry` lets through, of some INI files, of which the later win. An indented line continues a value. */
async function readSettings(
  paths: string[],
  carry: (key: string, value: string) => Setting,
): Promise<Map<string, string>> {
  const settings = new Map<string, string>();
  for (const path of paths) {
    const text = new TextDecoder().decode(await readFile(path).catch(() => undefined));
    for (const line of text.replace(/\r?\n[ \t]+(?![\w@:/.-]+\s*=)(?=[^\s#;])/g, " ").split(/\r?\n/)) {
      const [, key = "", value = ""] = /^\s*([^=\s]+?)\s*(?:=|:\s)\s*(.*?)\s*$/.exec(line) ?? [];
      const setting = carry(key, value);
      if (setting) settings.set(...setting);
    }
  }
  return settings;
}

function withoutPasswords(value: string): string {
  return value.replace(/(^|\/\/)[^/\s]+@/g, "$1");
}
