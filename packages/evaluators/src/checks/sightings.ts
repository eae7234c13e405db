import type { App, CheckSession, CheckTarget } from "@sparloop/core";
import type { Bench, Case } from "./attempt";
import { type Fault, type Incidents, incidentsOf, isMeant } from "./incidents";
import { openSession } from "./session";
import type { Unfolded } from "./unfold";
import { setItem } from "./variables";

/** A page that a check reached. */
interface Place {
  user: string;
  path: string;
  /** How many of the check's own steps lead there. */
  steps: number;
  /** The app knew the user by the end of the check. */
  isSignedIn?: boolean;
}

/** What one execution of a check saw beside what it asserted, with `{{unique}}` in place of its letters. */
export interface Sighting {
  faults: Fault[];
  /** Parts of the errors that the check says are meant. */
  meant: string[];
  places: Place[];
}

/** What the checks of one app have seen. */
interface Sightings {
  faults: (Fault & { criterion: string })[];
  /** The last place of each check comes first. `revisit` takes the steps again, in a session that it then closes. */
  places: (Place & { revisit(target: CheckTarget, look: (session: CheckSession) => Promise<void>): Promise<void> })[];
}

const byApp = new WeakMap<App, Sightings>();

/** What checks have seen of an app, for its audits. It is forgotten with the app. */
export function sightingsOf(app: App): Sightings {
  const sightings = byApp.get(app) ?? { faults: [], places: [] };
  byApp.set(app, sightings);
  return sightings;
}

/** Follows one execution: `took` after each step, and `end` before its pages are closed. */
export function lookOut(
  incidents: Incidents,
  unique: string,
): { took(step: Unfolded): void; end(): Promise<Sighting> } {
  const places: Place[] = [];
  let counted = 0;
  return {
    took({ user, position, definition }) {
      // A page that is open while its server restarts cannot help failing.
      if (definition?.restarts) incidents.faults.splice(counted);
      counted = incidents.faults.length;
      const path = incidents.visitors.get(user)?.path();
      if (!path || incidents.provoked) return;
      if (places.at(-1)?.steps === position.index + 1) places.pop();
      places.push({ user, path: plainly(path, unique), steps: position.index + 1 });
    },
    async end() {
      for (const [user, { isKnown }] of incidents.visitors) {
        const isSignedIn = await isKnown();
        for (const place of places) if (place.user === user) place.isSignedIn = isSignedIn;
      }
      const faults = incidents.faults.filter(({ line }) => !isMeant(incidents, line));
      return {
        places,
        meant: incidents.meant,
        faults: faults.map((fault) => ({ ...fault, subject: plainly(fault.subject, unique) })),
      };
    },
  };
}

/** Keeps what a check saw. Its pages are kept only if it passed, is not hidden, and can be taken again harmlessly. */
export function keepSighting(
  { check, item, criterion }: Case & { criterion: string },
  { sighting, status, taken }: { sighting?: Sighting; status: string; taken: Unfolded[] },
  bench: Bench,
): void {
  if (!sighting) return;
  const { faults, places } = sightingsOf(bench.target.app);
  faults.push(...sighting.faults.map((fault) => ({ ...fault, criterion })));
  if (status !== "passed" || check.hidden || check.fresh) return;
  const restart = taken.find(({ definition }) => definition?.restarts)?.position.index ?? check.steps.length;

  for (const place of sighting.places.filter(({ steps }) => steps <= restart).reverse()) {
    places.push({
      ...place,
      async revisit(target, look) {
        const session = openSession({ ...bench, target: { ...target, evidence: undefined } });
        setItem(session.variables, item);
        try {
          for (const step of check.steps.slice(0, place.steps)) {
            if ((await session.run({ ...step, as: step.as ?? check.as })).failure !== undefined) return;
          }
          // A check may end before its last page has done all that it does.
          const incidents = await incidentsOf(session.context(""));
          const known = incidents.faults.length;
          await look(session);
          const late = incidents.faults.slice(known).filter(({ line }) => !isMeant(sighting, line));
          const unique = String(session.variables.get("unique"));
          faults.push(...late.map((fault) => ({ ...fault, subject: plainly(fault.subject, unique), criterion })));
        } finally {
          await session.close();
        }
      },
    });
  }
}

function plainly(text: string, unique: string): string {
  return text.replaceAll(unique, "{{unique}}");
}
