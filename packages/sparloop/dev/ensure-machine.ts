// Part of `npm start` and `npm test` in a clone: uses the browser and the sandbox that are there, or installs them.

import { mend } from "../src/cli/machine";
import { say } from "../src/cli/terminal";
import { diagnoseBrowser, diagnoseSandbox } from "../src/diagnose";

let browser = diagnoseBrowser();
if (browser.fixes) {
  say("No working browser was found. Trying to install a headless Chromium.");
  browser = await mend(diagnoseBrowser);
}
if (browser.ok) say(`Using the browser at ${browser.detail}`);
else {
  say(`\n${browser.detail}`);
  if (browser.fixes?.length)
    say(["It could not be installed from here. One of these may do it:", ...browser.fixes].join("\n  "));
  process.exitCode = 1;
}

// The demo works without a sandbox, and a run that needs one says so itself.
let sandbox = await diagnoseSandbox();
if (sandbox.fixes && !sandbox.changesSettings) {
  say("No sandbox was found. Trying to install one.");
  sandbox = await mend(diagnoseSandbox);
}
say(sandbox.ok ? `Using the sandbox ${sandbox.detail}` : `There is no sandbox here. ${sandbox.detail}`);
