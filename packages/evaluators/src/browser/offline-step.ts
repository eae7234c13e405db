import { z } from "zod";
import { relative } from "../checks/origins";
import { pageStep } from "./page-step";

const offlineSchema = z
  .strictObject({ path: z.string().min(1).optional(), offline: z.boolean().optional() })
  .refine(
    ({ path, offline }) => path === undefined || offline !== false,
    '"offline": false ends all failing, so it takes no "path"',
  );

/** The `offline` step. */
export const offline = pageStep({
  description: "{path?, offline? (true)} fails the page's requests: all, or those that contain path.",
  input: offlineSchema,
  asserts: false,
  async run({ path, offline = true }, { page, context, answered, settle }) {
    if (path !== undefined) {
      const isMeant = (url: URL): boolean => relative(url.href, context.app).includes(path);
      await answered(page.route(isMeant, (route) => route.abort("connectionfailed").catch(() => {})));
    } else {
      if (!offline) await answered(page.unrouteAll());
      await answered(page.context().setOffline(offline));
    }
    await settle();
    return undefined;
  },
});
