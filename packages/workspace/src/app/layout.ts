import { resolve } from "node:path";
import type { AppConfig, StartStandIns } from "@sparloop/core";
import { isWithin, realPath } from "@sparloop/system";
import type { JobShell } from "../process/shell";
import { freePort } from "./ports";
import { POSTGRES } from "./postgres";
import type { ServicePlan } from "./service";

/** Where an app is installed and launched. */
export interface Site {
  dir: string;
  shell: JobShell;
  dataRoot: string;
  /** A folder whose data outlasts the app, in place of an empty one under `dataRoot`. */
  dataDir?: string;
  /** The port of the app's URL, in place of a free one. */
  port?: number;
  /** The ports of its other processes, by their names. */
  ports?: Record<string, number>;
  /** If given, the database must lie in this folder, under `DATA_DIR`, or on one of the app's own ports. */
  boundary?: string;
  /** Further variables that `env` and `database` may name. */
  variables?: NodeJS.ProcessEnv;
  standIns?: StartStandIns;
}

/** One of an instance's processes. */
export interface Slot {
  plan: ServicePlan;
  port: number;
  /** It is corrected once the process is up, should that listen on IPv6 alone. */
  url: string;
}

/** The ports, variables and database of one instance of an app. */
export interface Layout {
  /** In the order in which they start. */
  slots: Slot[];
  /** What a process is given. With no slot, it is what the app as a whole is given. */
  env(slot?: Slot): Record<string, string>;
  /** An absolute path, or a PostgreSQL URL. */
  database?: string;
  /** Whether the database lies outside the site's boundary at this moment. */
  isDatabaseForeign(): boolean;
  /** Whether the database, if there is one, is this instance's alone. */
  isDatabaseOwn(): boolean;
}

/** Chooses free ports for an instance whose data is in `dataDir`. `standIns` are its stand-ins' variables. */
export async function layOut(
  site: Site,
  config: AppConfig,
  dataDir: string,
  standIns: Record<string, string>,
): Promise<Layout> {
  const slots: Slot[] = [];
  const plans = plansOf(config);
  for (const plan of plans) {
    const port = (plan === plans.at(-1) && site.port) || site.ports?.[plan.name ?? ""] || (await freePort());
    slots.push({ plan, port, url: `http://127.0.0.1:${port}` });
  }
  const mainPort = slots.findLast(({ plan }) => plan !== POSTGRES.service)?.port ?? (await freePort());

  // A link in a mail, or the address that a payment returns to, needs the app's own.
  const self: Record<string, string> = config.standIns ? { APP_URL: `http://127.0.0.1:${mainPort}` } : {};

  function given(port: number): Record<string, string> {
    const named = slots.flatMap(({ plan: { name }, port, url }) =>
      name ? Object.entries({ [`${name.toUpperCase()}_PORT`]: String(port), [`${name.toUpperCase()}_URL`]: url }) : [],
    );
    // A stand-in's variable wins over a real one of the same name, so that no check spends money or sends mail.
    return { ...standIns, ...self, ...Object.fromEntries(named), PORT: String(port), DATA_DIR: dataDir };
  }

  const known = { ...site.variables, ...given(mainPort) };
  const named = config.database === "postgres" ? POSTGRES.url : config.database;
  const filled = named && expand(named, { ...known, ...expandAll(config.env, known), ...given(mainPort) });
  const database = !filled || isPostgresUrl(filled) ? filled : resolve(site.dir, filled);
  const databaseEnv: Record<string, string> = database && isPostgresUrl(database) ? { DATABASE_URL: database } : {};

  function isDatabaseIn(folders: string[]): boolean {
    if (!database) return true;
    if (!isPostgresUrl(database)) return folders.some((dir) => isWithin(dir, realPath(database)));
    const url = URL.parse(database);
    if (!url || ["host", "port"].some((name) => url.searchParams.has(name))) return false;
    const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
    return isLocal && slots.some(({ port }) => String(port) === url.port);
  }

  return {
    slots,
    database,
    env(slot) {
      const own = given(slot?.port ?? mainPort);
      const wanted = expandAll({ ...config.env, ...slot?.plan.env }, { ...site.variables, ...databaseEnv, ...own });
      return { ...databaseEnv, ...wanted, ...own };
    },
    isDatabaseForeign: () => site.boundary !== undefined && !isDatabaseIn([site.boundary, dataDir]),
    isDatabaseOwn: () => isDatabaseIn([dataDir]),
  };
}

function plansOf({ services = {}, start, ready, database }: AppConfig): ServicePlan[] {
  const named = Object.entries(services).map(([name, service]): ServicePlan => ({ name, ...service }));
  const last = named.at(-1);
  if (last && !start) last.ready ??= ready;
  return [...(database === "postgres" ? [POSTGRES.service] : []), ...named, ...(start ? [{ start, ready }] : [])];
}

/** Whether a `database` is a server and not a file. */
export function isPostgresUrl(database = ""): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

/** Fills in the variables that each value names. */
export function expandAll(env: AppConfig["env"], variables: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(Object.entries(env ?? {}).map(([name, value]) => [name, expand(value, variables)]));
}

/** Fills in variables. What names none stays as it is, since passwords hold dollar signs too. */
export function expand(text: string, variables: NodeJS.ProcessEnv): string {
  return text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare?: string, braced?: string) => {
    const value = variables[bare ?? braced ?? ""];
    return typeof value === "string" ? value : whole;
  });
}
