import type { RunningStandIn, StandIn, StandInServer, StartStandIns } from "@sparloop/core";
import { openSwitchboard } from "./switchboard";

type Start = StandIn["start"];

const startLlm: Start = async (context) => (await import("./llm/llm")).startLlm(context);
const startMail: Start = async (context) => (await import("./mail/mail")).startMail(context);
const startHttp: Start = async (context) => (await import("./http/http")).startHttp(context);

/**
 * Starts stand-ins by name: a plugin's if there is one, else `llm`, `mail`, or a plain HTTP service.
 * One is left out if `real` has any of its variables. It goes whole, or a real key would be sent to its address.
 */
export function standInStarter(
  plugins: Record<string, Pick<StandIn, "start">> = {},
  real: Record<string, string> = {},
): StartStandIns {
  const known = new Map(Object.entries({ llm: { start: startLlm }, mail: { start: startMail }, ...plugins }));
  return async (names) => {
    const servers: StandInServer[] = [];
    const running: Record<string, RunningStandIn> = {};
    const stop = async (): Promise<void> => void (await Promise.all(servers.splice(0).map((server) => server.stop())));
    try {
      for (const name of new Set(names)) {
        const { receive, ...controls } = openSwitchboard(name);
        const server = await (known.get(name) ?? { start: startHttp }).start({ name, receive });
        if (Object.keys(server.env).some((variable) => real[variable])) await server.stop();
        else {
          servers.push(server);
          running[name] = controls;
        }
      }
    } catch (error) {
      await stop();
      throw error;
    }
    return {
      running,
      env: Object.assign({}, ...servers.map(({ env }) => env)),
      ports: servers.flatMap(({ ports }) => ports),
      reset: async () => void (await Promise.all(servers.map((server) => server.reset?.()))),
      stop,
    };
  };
}
