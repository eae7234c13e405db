// Confirms with plain Playwright, and none of Sparloop's steps, that each claim is as true or as false as it is labelled.
// Usage: tsx error-rate/confirm-claims.ts [APP | APP/CLAIM]...
import { chromium } from "@playwright/test";
import { messageOf } from "@sparloop/core";
import { findBrowser } from "@sparloop/evaluators";
import { thirdPartyApps, withInstalled } from "../corpus/third-party/apps";

process.setSourceMapsEnabled(false);

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const subject of thirdPartyApps(process.argv.slice(2))) {
  await withInstalled(subject, async ({ app }) => {
    let confirmed = 0;
    // A true claim and a false one often rest on the same fact.
    for (const witness of new Set(subject.claims.map(({ witness }) => witness))) {
      const ids = subject.claims.filter((claim) => claim.witness === witness).map(({ id }) => id);
      const page = await browser.newPage({ baseURL: app.url });
      try {
        await subject.enter?.witness(page);
        await witness(page);
        confirmed += ids.length;
      } catch (error) {
        console.log(`${subject.name}/${ids} is NOT CONFIRMED: ${messageOf(error)}`);
        process.exitCode = 1;
      }
      await page.context().close();
    }
    console.log(`= ${subject.name}: ${confirmed} of ${subject.claims.length} confirmed`);
  });
}
await browser.close();
