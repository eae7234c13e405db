import { z } from "zod";
import { escapeRegExp } from "../checks/values";
import { pageStep } from "./page-step";

/** The `offline` step. */
export const offline = pageStep({
  description: "{path?, offline? (true)} fails the page's requests: all, or those that contain path.",
  input: z.strictObject({ path: z.string().min(1).optional(), offline: z.boolean().optional() }),
  asserts: false,
  async run({ path, offline = true }, { page, answered, settle }) {
    if (path === undefined) {
      if (!offline) await answered(page.unrouteAll());
      await answered(page.context().setOffline(offline));
    } else {
      const meant = new RegExp(`^\\w+://[^/]+(?=/).*${escapeRegExp(path)}`);
      await answered(page.unroute(meant));
      if (offline) await answered(page.route(meant, (route) => route.abort("connectionfailed").catch(() => {})));
    }
    await settle();
    return undefined;
  },
});
