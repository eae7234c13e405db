import type { AuditContext } from "@sparloop/core";
import { sightingsOf } from "../../checks/sightings";
import { wasInterrupted } from "../page-activity";
import { pageOf } from "../page-session";
import { PageFault } from "../settling";
import { inspect, type Visit } from "./inspect";
import { type Problems, stable } from "./problems";

const MAX_REVISITS = 3;

/** Adds the exceptions and 5xx answers that checks met and did not provoke, under the keys that a visit gives them. */
export function addFaultsOfChecks(problems: Problems, { app }: AuditContext): void {
  for (const { kind, subject, line, page, criterion } of sightingsOf(app).faults) {
    const message = `In a check of "${criterion}"${page ? `, on ${page}` : ""}: ${line}`;
    problems.add(kind === "exception" ? "page-errors" : "failed-requests", stable(subject), message);
  }
}

/**
 * Inspects a few of the pages that only checks reach, those of signed-in users first. The way there is taken again,
 * since the data of the checks themselves may have been emptied since.
 */
export async function revisitPages(visit: Visit, context: AuditContext): Promise<void> {
  const routeOf = (path: string): string => stable(path).replace(/\?[^#]*/, "");
  const seenSignedOut = new Set(visit.stops.map(routeOf));
  const places = sightingsOf(context.app)
    .places.map((place) => ({ ...place, route: routeOf(place.path) }))
    .filter(({ route, isSignedIn }) => isSignedIn || !seenSignedOut.has(route))
    .map((place) => ({ ...place, rank: Number(!place.isSignedIn) + 2 * Number(seenSignedOut.has(place.route)) }))
    // Checks end in any order, and each round should look at the same pages.
    .sort((a, b) => a.rank - b.rank || a.route.localeCompare(b.route) || b.steps - a.steps);
  const distinct = places.filter(({ route }, index) => places.findIndex((one) => one.route === route) === index);

  for (const { user, route, revisit, ...place } of distinct.slice(0, MAX_REVISITS)) {
    const path = labelOf(place.path);
    await revisit(context, async (session) => {
      const settling = await pageOf(session.context(user));
      await inspect({ page: settling.page, path, route, settling }, visit, context).catch((error: unknown) => {
        if (!(error instanceof PageFault || wasInterrupted(error))) throw error;
      });
      visit.revisited.push(path);
    }).catch(() => context.signal.throwIfAborted());
  }
}

/** A page's name. Its pictures are compared by it from round to round, so an id in it reads `:id`. */
function labelOf(path: string): string {
  return path.replace(/\?[^#]*/, "").replace(/(?<=\/)(?:\d+|[\da-f]{8}[\da-f-]*)(?=[/#]|$)/gi, ":id");
}
