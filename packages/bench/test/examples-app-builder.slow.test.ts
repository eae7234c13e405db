import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, expect as expecting } from "@playwright/test";
import { findBrowser } from "@sparloop/evaluators";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, temporaryFolder } from "./built";
import { PATIENCE_MS } from "./run-example";

const see = expecting.configure({ timeout: 300_000 });

/** Starts the service with no key, and resolves once it has said where it is. */
async function startService(dir, port) {
  const child = spawn(process.execPath, ["--import", "tsx", "examples/app-builder/main.ts"], {
    cwd: ROOT,
    env: {
      ...process.env,
      TSX_TSCONFIG_PATH: "examples/tsconfig.json",
      ANTHROPIC_API_KEY: "",
      DATA_DIR: dir,
      PORT: port,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL") && exited;
  onTestFinished(kill);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  return { url: new URL(String(line).match(/http\S+/)[0]), kill };
}

test("app-builder: from a prompt and a picture to a download, with a remark, a kill and a follow-up", {
  timeout: PATIENCE_MS,
}, async () => {
  const [dir, remove] = temporaryFolder();
  onTestFinished(remove);
  const { url, kill } = await startService(dir, "0");
  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  page.setDefaultTimeout(300_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const press = (name) => page.getByRole("button", { name }).click();
  const [log, app] = [page.locator("#log"), page.frameLocator("iframe")];

  await page.goto(url.href);
  await see(page.getByText("a script plays the model")).toBeVisible();
  await page.getByLabel("What should it do?").fill("A <b>bakery</b> page");
  await page.getByLabel("Add a picture").setInputFiles(join(ROOT, "docs/report.png"));
  await press("Write the spec");
  await press("Approve and build");
  await see(log).toContainText("A <b>bakery</b> page");
  await page.getByLabel("Thought of something?").fill("Prices are in euros");
  await press("Tell the builder");
  await see(log).toContainText("Prices are in euros");
  await see(page.getByRole("button", { name: "Tell the builder" })).toBeEnabled();

  await kill();
  await startService(dir, url.port);
  await see(log).toContainText("Done. Every test passed.");
  const marks = (name) => page.getByRole("row", { name }).getByRole("img");
  await see(marks("Orders survive a restart").first()).toHaveAccessibleName("failed");
  await see(marks("Prices are in euros").last()).toHaveAccessibleName("passed");
  await see(app.getByText("€6.50")).toBeVisible();
  for (const image of [app.getByAltText("Our logo"), page.locator(".shots img").first()])
    await see(image).not.toHaveJSProperty("naturalWidth", 0);

  await page.getByLabel("What next?").fill("Show the total of all orders");
  await press("Plan a new version");
  await press("Approve and build");
  await see(log).toContainText("Done. Every test passed.");
  await app.getByLabel("Your name").fill("Ann");
  await app.getByRole("button", { name: "Order Rye loaf" }).click();
  await see(app.getByText("In all €6.50")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the code").click()]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^PK.*server\.mjs/s);

  const version = `${url.origin}/apps/${new URL(page.url()).hash.slice(1)}`;
  for (const path of [`${url.origin}/apps`, `${version}/events`, `${version}/report`]) {
    const text = await (await fetch(path)).text();
    expect(text).toContain("total of all orders");
    for (const secret of [dir, "restartApp", '"usd"']) expect(text).not.toContain(secret);
  }
  const fromPreview = { method: "POST", headers: { origin: await page.locator("#address").textContent() } };
  expect((await fetch(`${version}/resume`, fromPreview)).status).toBe(403);
  expect(errors).toEqual([]);
});
