import type { Gap, StepContext, StepDefinition } from "@sparloop/core";
import { asScript } from "@sparloop/system";
import type { Page } from "playwright-core";
import { pageOf } from "../browser/page-session";
import { isOwn } from "../checks/origins";
import type { Vocabulary } from "../checks/vocabulary";
import { type Control, ON_USE, watchControls } from "./in-page-controls";
import { shapeOf } from "./writes";

/** This many links into one folder, such as /cards/the-fool, or names such as "Turn: The Fool", differ only in their data. */
const CATALOGUE = 10;

/** The controls that checks have come upon, and those that they have used. */
export interface Controls {
  /** The same steps, which now look over the page after they have run. */
  watching(vocabulary: Vocabulary, unique: string): Vocabulary;
  gaps(): Gap[];
}

/** Starts with no controls seen. */
export function trackControls(): Controls {
  const seen = new Map<string, Gap>();
  const used = new Set<string>();
  const watched = new WeakSet<Page>();

  async function look(context: StepContext, unique: string): Promise<void> {
    const { page } = await pageOf(context);
    const placeOf = (address: string): string => {
      const { pathname, hash } = new URL(address);
      return shapeOf(pathname + (hash.startsWith("#/") ? hash : ""), unique);
    };
    const plain = (name: string): string => name.replace(new RegExp(unique, "gi"), "…");
    const keyOf = ({ role, name, slot, href }: Control): string =>
      href && !href.endsWith("#") ? placeOf(href) : `${role} ${slot ?? plain(name).replace(/\d+/g, "")}`;

    if (!watched.has(page)) {
      watched.add(page);
      await page.exposeFunction(ON_USE, (control: Control) => void used.add(keyOf(control)));
    }
    const place = placeOf(page.url());
    // A link is as good as followed once a check has been where it leads.
    used.add(place);
    for (const control of await page.evaluate<Control[]>(asScript(watchControls, ON_USE))) {
      const key = keyOf(control);
      if (seen.has(key) || (control.href && !isOwn(control.href, context.app))) continue;
      const subject = `${control.role} ${JSON.stringify(plain(control.name))}`;
      seen.set(key, { kind: "untouched-control", subject, message: `It shows on ${place}, and no check uses it.` });
    }
  }

  return {
    watching(vocabulary, unique) {
      const steps: Vocabulary["steps"] = Object.assign(Object.create(null), vocabulary.steps);
      for (const [name, step] of Object.entries(steps)) {
        if (step.page === undefined || step.page === "watches") continue;
        const run: StepDefinition["run"] = async (input, context) => {
          const outcome = await step.run(input, context);
          // A page that is being left cannot be read, and the next step looks again.
          await look(context, unique).catch(() => {});
          return outcome;
        };
        steps[name] = { ...step, run };
      }
      return { ...vocabulary, steps };
    },
    gaps() {
      const sizes = new Map<string, number>();
      for (const family of [...seen.keys()].map(familyOf)) sizes.set(family, (sizes.get(family) ?? 0) + 1);
      const kindOf = (key: string): string =>
        familyOf(key) && (sizes.get(familyOf(key)) ?? 0) >= CATALOGUE ? `${familyOf(key)}*` : key;
      const settled = new Set([...used].map(kindOf));
      return [...seen].flatMap(([key, gap]) => {
        if (settled.has(kindOf(key))) return [];
        settled.add(kindOf(key));
        return gap;
      });
    },
  };
}

/** The folder of a link, or a name up to its colon. It is empty for a page at the top, and for a name with no colon. */
function familyOf(key: string): string {
  return /^\/.*\/|^[^/].*?: /.exec(key)?.[0] ?? "";
}
