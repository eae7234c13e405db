import { z } from "zod";
import type { RunningStandIn } from "./stand-in";

const command = z.string().trim().min(1);
const env = z.record(z.string(), z.string());
const ready = z
  .string()
  .regex(/^(\/|tcp$)/, 'must be a path that starts with "/", or "tcp"')
  .describe(
    'A path that answers below 400 once the service is up, or "tcp" for an open port. By default, any HTTP answer will do.',
  );

const serviceSchema = z.strictObject({ start: command, ready: ready.optional(), env: env.optional() });

const standInName = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, 'must be lower-case letters, digits and "_", since variables are named after it')
  .refine((name) => !["app", "database", "postgres"].includes(name), "is taken by a variable of the app's own");

/** The schema of {@link AppConfig}. */
export const appConfigSchema = z
  .strictObject({
    install: command.optional().describe("Installs dependencies in a clean checkout."),
    seed: command
      .optional()
      .describe("Fills an instance's empty data before it starts. A restart does not run it again."),
    start: command.optional().describe("Serves the app on $PORT and keeps its data under $DATA_DIR."),
    test: command.optional().describe("Runs the project's own tests."),
    program: command.optional().describe("For a command-line tool: the command that runs it. Arguments are appended."),
    ready: ready.optional(),
    readySeconds: z.number().positive().max(3600).optional().describe("How long each process may take to come up: 60."),
    /** Variables for the install and for every process. A value can name others, as in `$DATA_DIR/shop.db`. */
    env: env.optional(),
    database: z
      .string()
      .optional()
      .describe(
        'For sql steps: a SQLite file, such as $DATA_DIR/app.db, or "postgres" for a private server at $DATABASE_URL.',
      ),
    services: z
      .record(z.string().regex(/^[a-z][a-z0-9_]*$/i), serviceSchema)
      .optional()
      .describe("Further processes. Each gets its own $PORT, and all get $<NAME>_PORT and $<NAME>_URL of each."),
    standIns: z
      .array(standInName)
      .optional()
      .describe('The outside services that the harness plays: "llm", "mail", or any other name for an HTTP service.'),
  })
  .refine(
    ({ standIns = [], services = {} }) => !Object.keys(services).some((name) => standIns.includes(name.toLowerCase())),
    {
      path: ["standIns"],
      message: "names one of `services`, and both would be given the same variable",
    },
  );

/**
 * How to install, start and test the app. Commands run in a shell and get `PORT` and `DATA_DIR`.
 *
 * `services` start first, in their order, each on a port of its own. Every process is told the `<NAME>_PORT` and
 * `<NAME>_URL` of each service. Steps go to `start`, or, with no `start`, to the last service.
 */
export type AppConfig = z.infer<typeof appConfigSchema>;

/** Whether the app answers HTTP. A command-line tool or a library does not. */
export function hasServer(config: AppConfig): boolean {
  return config.start !== undefined || Object.keys(config.services ?? {}).length > 0;
}

/** Whether it says how to run anything. One that does not only adds to a stack, or to the planner's commands. */
export function hasCommands(config: AppConfig): boolean {
  return hasServer(config) || [config.install, config.test, config.program].some(Boolean);
}

/** Whether a service must be up for the seed, because `seed` or `database` names its port or its URL. */
export function seedNeeds({ seed, database }: AppConfig, service: string | undefined): boolean {
  return !!service && new RegExp(`\\b${service.toUpperCase()}_(PORT|URL)\\b`).test(`${seed} ${database}`);
}

/** Lays each configuration over those before it. Their `env` and their `standIns` add up. */
export function combineApps(...configs: (AppConfig | undefined)[]): AppConfig {
  const given = configs.flatMap((config) => config ?? []);
  const env = Object.assign({}, ...given.map((config) => config.env));
  const standIns = [...new Set(given.flatMap((config) => config.standIns ?? []))];
  const fields = given.flatMap((config) => Object.entries(config)).filter(([, value]) => value !== undefined);
  return {
    ...Object.fromEntries(fields),
    ...(Object.keys(env).length > 0 && { env }),
    ...(standIns.length > 0 && { standIns }),
  };
}

/** One running instance of the app under test. */
export interface App {
  /** Where steps go, with no trailing slash. An app with no server has none. */
  url?: string;
  /** The URL of each named service. With `url`, these are the only origins that steps may reach. */
  services: Record<string, string>;
  /** The HTTP proxy through which its pages reach other hosts, so that they obey the network policy. */
  proxy?: string;
  config: AppConfig;
  /** What the app's commands were given: `PORT`, `DATA_DIR` and the rest. `run` steps get it too. */
  env: Record<string, string>;
  /** The absolute path of the SQLite file, or a PostgreSQL URL. */
  database?: string;
  /** The instance's own stand-ins, by name. An app that the harness did not start has none. */
  standIns?: Record<string, RunningStandIn>;
  /** The tail of what the app's processes have written. */
  logs(): string;
  /** How a process ended, if one has ended unasked. */
  crash(): string | undefined;
  /**
   * Stops the app and starts it again on the same ports, with its data or with none.
   * It resolves to what went wrong if the app does not come back.
   * An app that the harness did not start has no `restart`.
   */
  restart?(data: "keep" | "empty"): Promise<string | undefined>;
  stop(): Promise<void>;
}

/** An app that is up, or what the generator must be told: the command that failed, and its logs. */
export type Launch<Up extends App = App> = { app: Up; failure?: undefined } | { app?: undefined; failure: string };
