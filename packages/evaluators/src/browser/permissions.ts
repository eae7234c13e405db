import type { Tab } from "./tab";

/** What a person's browser allows without asking, and the headless shell refuses. */
const UNASKED_PERMISSIONS = ["clipboard-write", "screen-wake-lock"];

/** Grants those to a tab's context. Playwright's own way would deny every other permission with it. */
export async function grantUnasked({ devtools, target: { browserContextId } }: Tab): Promise<void> {
  await Promise.all(
    UNASKED_PERMISSIONS.map((name) =>
      devtools.send("Browser.setPermission", { permission: { name }, setting: "granted", browserContextId }),
    ),
  );
}
