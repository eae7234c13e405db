// Part of `npm start` and `npm test` in a clone: uses the browser that is there, or else installs one.
import { diagnoseBrowser, mend } from "../src/cli/machine";
import { say } from "../src/cli/terminal";

let browser = diagnoseBrowser();
if (browser.mends) {
  say("No browser was found, so a headless Chromium is installed now.");
  mend(browser);
  browser = diagnoseBrowser();
}
say(browser.ok ? `Using the browser at ${browser.detail}` : browser.detail);
process.exitCode = browser.ok ? 0 : 1;
