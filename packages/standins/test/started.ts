import type { RunningStandIn } from "@sparloop/core";
import { afterAll } from "vitest";
import { standInStarter } from "../src";

/** One stand-in, which is stopped when the file's tests are over. */
export async function started(name: string): Promise<RunningStandIn & { env: Record<string, string> }> {
  const { running, env, stop } = await standInStarter()([name]);
  afterAll(stop);
  return { ...(running[name] as RunningStandIn), env };
}
