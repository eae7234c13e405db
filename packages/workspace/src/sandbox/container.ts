import { randomBytes } from "node:crypto";
import { messageOf, refuseBadOptions, SparloopError } from "@sparloop/core";
import { z } from "zod";
import { RELAY_ARGS, relayedEnclosure } from "../network/own-network";
import { quoted } from "../process/quoted";
import { startContainer } from "./container-command";
import { type Engine, findEngine } from "./container-engine";
import { limitFields, type SandboxLimits } from "./limits";
import { tryOut } from "./outer-program";
import type { Sandbox } from "./sandbox";

/** The options of {@link container}. */
export interface ContainerOptions extends Partial<SandboxLimits> {
  /** It needs bash, Node 20.19 or later, and all that the app is built with. `node:22` by default. */
  image?: string;
  /** `docker`, `podman`, or the path of one. By default, the first of the two that works. */
  engine?: string;
  /** Further arguments for each `run`. */
  args?: string[];
}

const optionsSchema = z.strictObject({
  ...limitFields,
  image: z
    .string()
    .regex(/^\w\S*$/, 'must be the name of an image, such as "node:22"')
    .default("node:22"),
  engine: z.string().min(1).optional(),
  args: z.array(z.string()).default([]),
});

const PULL_MS = 30 * 60_000;
const ADVICE =
  "The image needs bash and Node 20.19 or later, and the engine must be able to mount this machine's folders.";

/** A sandbox of Docker or Podman. Each command is a container of its own, with the image's programs. */
export function container(options: ContainerOptions = {}): Sandbox {
  const { image, engine: wanted, args, ...limits } = refuseBadOptions("container", options, optionsSchema);
  let found: Engine | undefined;
  const sandbox: Sandbox = {
    name: `container (${image})`,
    hasOwnPrograms: true,
    async check() {
      found ??= await findEngine(wanted);
      const { run } = found;
      await run(["image", "inspect", image])
        .catch(() => run(["pull", image], PULL_MS))
        .catch((cause: unknown) => {
          throw new SparloopError("misuse", `The image ${image} could not be pulled: ${messageOf(cause)}`, { cause });
        });
      await tryOut(sandbox, ADVICE);
    },
    async open(gate) {
      found ??= await findEngine(wanted);
      const engine = found;
      const name = `sparloop-${randomBytes(6).toString("hex")}`;
      const run = ["run", "--rm", "--interactive", ...engine.runArgs, ...args];
      const network = gate.isOpen ? [] : ["--network", "none"];
      const relay = [
        "--name",
        name,
        ...network,
        "--user",
        "0",
        "--cap-add",
        "NET_BIND_SERVICE",
        "--entrypoint",
        "node",
      ];
      const program = quoted(engine.program);
      // A container outlives the program that started it, and one that lends its network must go last.
      const members = `$(${program} ps --all --quiet --filter label=sparloop=${name})`;
      const joined = [...run, "--label", `sparloop=${name}`, "--network", `container:${name}`];
      return relayedEnclosure({
        gate,
        argv: [engine.program, ...run.filter((arg) => arg !== "--rm"), ...relay, image, ...RELAY_ARGS],
        env: process.env,
        afterwards: `for id in ${members}; do ${program} kill $id; ${program} rm --force $id; done; ${program} rm --force ${name}`,
        start: (command, relay) => startContainer(command, { engine, run: joined, image, limits, relay }),
      });
    },
  };
  return sandbox;
}
