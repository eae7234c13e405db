import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { contractOf, runChecks, verdicts } from "../../test/checking";
import { pages, startTarget } from "../../test/target";
import { browser } from ".";
import { holdChromium } from "./chromium";
import { findBrowser } from "./find-browser";

afterEach(() => vi.unstubAllEnvs());

const hello = [
  { do: "goto", path: "/" },
  { do: "expect", target: { text: "Hello" } },
];

async function processOf(chromium) {
  const context = await chromium.newContext();
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await context.close();
  return processInfo.find(({ type }) => type === "browser").id;
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const ends = (pid) => expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);

test("runs share one browser, which is launched again if it dies and closed at the last release", async () => {
  const handlers = () => ["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => process.listenerCount(signal));
  const before = handlers();
  const [one, other] = [holdChromium(), holdChromium()];
  const first = await processOf(one);
  await one.release();
  expect(await processOf(other)).toBe(first);
  expect(handlers()).toEqual(before);

  await other.warmUp();
  const dying = (await other.newContext()).browser();
  process.kill(first, "SIGKILL");
  await once(dying, "disconnected");
  expect(verdicts(await runChecks(await startTarget(pages({ "/": "Hello" })), [hello]))).toEqual(["passed"]);
  const second = await processOf(other);
  await other.release();
  await ends(second);
});

test("the browser does not outlive a SIGKILL of the harness", async () => {
  const script = `const { holdChromium } = await import(${JSON.stringify(join(import.meta.dirname, "chromium.ts"))});
    console.log(String(await (${processOf})(holdChromium())));`;
  const harness = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
  const pid = Number(await once(harness.stdout, "data"));
  expect(isRunning(pid)).toBe(true);
  harness.kill("SIGKILL");
  await ends(pid);
});

test("an abort ends a check whose page is frozen", async () => {
  const abort = new AbortController();
  const html = '<script>navigator.sendBeacon("/frozen"); for (;;);</script>';
  const stop = () => abort.abort(new Error("stop"));
  const target = await startTarget(pages({ "/": html }, stop), { signal: abort.signal });
  await expect(runChecks(target, [hello])).rejects.toThrow("stop");
});

test("a missing browser is reported before a run, unless its contract needs none", async () => {
  const missing = browser({ executablePath: "/nowhere/chromium" });
  await expect(missing.prepare({})).rejects.toThrow('No browser at "/nowhere/chromium"');
  await expect(missing.prepare({ contract: contractOf([hello]) })).rejects.toThrow("No browser");

  const contract = contractOf([[{ do: "request", path: "/" }, { do: "expectNoErrors" }]]);
  const release = await missing.prepare({ contract });
  const context = { ...(await startTarget(pages({}))), contract, pages: true };
  for (const audit of missing.audits) expect(await audit.run(context)).toBeUndefined();
  await release();
  expect(() => browser({ otherHosts: "deny" })).toThrow('otherHosts: "deny" is not valid');
});

test("the setting decides which browser is found, and on PATH the headless shell is preferred", async () => {
  const { workdir } = await startTarget();
  const [full, shell] = ["a/chromium", "b/chromium-headless-shell"].map((name) => {
    const path = join(workdir, name);
    mkdirSync(dirname(path));
    writeFileSync(path, "");
    chmodSync(path, 0o755);
    return path;
  });
  vi.stubEnv("PATH", [full, shell].map(dirname).join(":"));
  vi.stubEnv("SPARLOOP_BROWSER", "");
  expect(findBrowser()).toBe(shell);
  vi.stubEnv("SPARLOOP_BROWSER", "chromium");
  expect(findBrowser()).toBe(full);
  vi.stubEnv("SPARLOOP_BROWSER", "/nowhere");
  expect(findBrowser()).toBeUndefined();
});
