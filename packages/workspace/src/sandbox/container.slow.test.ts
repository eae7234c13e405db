import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { getJson, needs, neighbour, open, SERVER, signal } from "../../test/fixtures";
import { sandboxConformance } from "./conformance";
import { container } from "./container";

const image = "localhost/sparloop-test";
const hasImage = spawnSync("podman", ["image", "exists", image]).status === 0;
const podman = (options) => container({ image, engine: "podman", ...options });
const missing = "container() was not tested: install Podman, and run .ci/image";
if (!hasImage) console.warn(missing);

describe("on Podman", () => {
  beforeEach((context) => needs(context, hasImage, missing));

  test.for(sandboxConformance(podman))("$name", ({ run }) => run());

  test("an app runs under the network policy and the limits, and leaves no container", async () => {
    const [own, allowed] = [await neighbour(), await neighbour()];
    const sandbox = podman({ memoryMb: 100, fileMb: 1, args: ["--label", `test=${own.port}`] });
    const workspace = await open({ sandbox, network: { policy: { allow: [`localhost:${allowed.port}`] } } });
    const get = (port) => `node -e 'require("http").get("http://127.0.0.1:${port}", (it) => it.pipe(process.stdout))'`;
    const commands = [
      get(allowed.port),
      get(own.port),
      "head -c 2000000 /dev/zero > ~/a",
      "node -e 'Buffer.alloc(2e8, 1)'",
    ];
    const told = await workspace.bash(commands.join("; "));
    for (const text of ["neighbour", `refused localhost:${own.port}`, "larger than 1 MB", "more than 100 MB"]) {
      expect(told).toContain(text);
    }
    expect([own.asked, existsSync(join(workspace.dir, "core"))]).toEqual([[], false]);

    const checkout = await workspace.checkout(await workspace.commit({ "server.js": SERVER }));
    const { app } = await checkout.launch({ start: "node server.js" }, signal);
    expect((await getJson(`${app.url}/visit`)).visits).toBe(1);
    await workspace.close();
    expect(String(execFileSync("podman", ["ps", "-aq", "--filter", `label=test=${own.port}`]))).toBe("");
  });
});

test("bad options and a missing engine are told by name", async () => {
  expect(() => container({ image: "--privileged" })).toThrow(/name of an image/);
  expect(() => container({ memory: 1 })).toThrow(/memory/);
  await expect(container({ engine: "no-such-engine" }).check()).rejects.toThrow(/no-such-engine is not on PATH/);
});
