// Part of `npm start` and `npm test` in a clone: uses the browser that is there, or else installs one.
import { diagnoseBrowser, mend } from "../src/cli/machine";
import { say } from "../src/cli/terminal";

let browser = diagnoseBrowser();
if (browser.mends) {
  say("No working browser was found. Trying to install a headless Chromium.");
  browser = await mend(diagnoseBrowser);
}
if (browser.ok) say(`Using the browser at ${browser.detail}`);
else {
  say(`\n${browser.detail}`);
  if (browser.mends?.length)
    say(["It could not be installed from here. One of these may do it:", ...browser.mends].join("\n  "));
  process.exitCode = 1;
}
