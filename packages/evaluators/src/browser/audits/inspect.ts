import { type AuditContext, type Evidence, messageOf } from "@sparloop/core";
import type { Page } from "playwright-core";
import { within } from "../../checks/waiting";
import { masksOf } from "../masks";
import type { Settling } from "../settling";
import { measureOverflow, VIEWPORTS } from "./layout";
import type { Problems } from "./problems";

const AXE_MS = 30_000;

/** What one pass over the app's pages has found. */
export interface Visit {
  /** Each path, with what was found there if that was not a page of its own: `/account (led to /signin)`. */
  stops: string[];
  /** The pages that were reached by taking a check's steps again. */
  revisited: string[];
  problems: Problems;
  screenshots: Evidence[];
}

/** One page of a visit. */
export interface Stop {
  page: Page;
  /** What people and models are told. */
  path: string;
  /** Stands for `path` in the keys of problems, if that may differ from round to round. */
  route?: string;
  settling: Settling;
}

/** Looks for overflow and for violations of accessibility on a page as it stands. */
export async function inspect(stop: Stop, visit: Visit, context: AuditContext): Promise<void> {
  await inspectLayout(stop, visit, context);
  await stop.settling.answered(stop.page.setViewportSize(VIEWPORTS[0]));
  await inspectAccessibility(stop, visit, context);
}

async function inspectLayout(
  { page, path, route = path, settling }: Stop,
  visit: Visit,
  { evidence }: AuditContext,
): Promise<void> {
  for (const viewport of VIEWPORTS) {
    const size = `${viewport.width}x${viewport.height}`;
    const label = `${path} at ${size}`;
    await settling.answered(page.setViewportSize(viewport));
    await settling.rest();
    const mask = await settling.answered(masksOf(page, evidence?.telltales));
    // The screenshot comes first because it finishes the transitions that the resize has set off.
    const shot = page.screenshot({ type: "jpeg", quality: 80, mask, scale: "css", animations: "disabled", timeout: 0 });
    const data = await settling.answered(shot);
    if (evidence) visit.screenshots.push(await evidence.save({ kind: "screenshot", label, extension: "jpg", data }));

    const overflow = await settling.answered(page.evaluate(measureOverflow));
    if (!overflow) continue;
    const cause = overflow.culprits.length > 0 ? `, because of ${overflow.culprits.join(", ")}` : "";
    visit.problems.add("overflow", `${route} at ${size}`, `${label} scrolls sideways by ${overflow.pixels} px${cause}`);
  }
}

async function inspectAccessibility(
  { page, path, route = path }: Stop,
  { problems }: Visit,
  { signal }: AuditContext,
): Promise<void> {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const analysis = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .analyze();
  // This audit only informs, so its trouble with a page must not become an error of the gates that share the visit.
  const result = await within(analysis, { ms: AXE_MS, signal, late: () => "it took too long" }).catch(messageOf);
  signal.throwIfAborted();
  if (typeof result === "string") {
    return problems.add("accessibility", `${route} unchecked`, `${path} could not be checked: ${result}`);
  }
  for (const { id, help, impact, nodes } of result.violations) {
    const places = nodes.slice(0, 3).map(({ target }) => target.join(" "));
    const more = nodes.length > places.length ? ` and ${nodes.length - places.length} more` : "";
    problems.add(
      "accessibility",
      `${route} ${id}`,
      `On ${path}: ${help} (${id}, ${impact}): ${places.join(", ")}${more}`,
    );
  }
}
