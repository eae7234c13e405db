import { type App, type CheckSession, clip, messageOf, type Step, type StepDefinition } from "@sparloop/core";
import { matchesOf, onlyOne } from "../browser/matches";
import { pageOf } from "../browser/page-session";
import { explainMatches } from "../browser/page-step";
import type { Framing } from "../browser/screenshot";
import { describeTarget, type Target } from "../browser/target";
import { shorten } from "../checks/values";
import { withoutAppLog } from "./app-log";
import { createCamera } from "./camera";
import { SET_UP_TEXT_LIMIT, STEP_TEXT_LIMIT } from "./limits";
import type { Observation } from "./notebook";
import { blankNotes, type Notes, observationOf, withPage } from "./notes";
import { type PageView, viewOf, watchPage } from "./page-view";
import type { StockLook } from "./stock-look";
import type { Vocabulary } from "./vocabulary";

/** What the judge asks to see. */
export interface LookRequest {
  as?: string;
  /** Screens of a long page, from 1. Without them, the viewport as it stands. */
  screens?: number[];
  /** One element, in place of a screen. */
  target?: Target;
  /** The whole outline, in place of a picture. */
  outline?: boolean;
}

/** The judge's hands and eyes. A call in which nothing could be done rejects, and is no evidence. */
export interface Explorer {
  act(steps: Step[]): Promise<Observation>;
  look(request: LookRequest): Promise<Observation>;
  /** Measures the front page for the stock look. It is given a session of its own, to leave the judge's clean. */
  inspectFrontPage(aside: CheckSession): Promise<void>;
  /** The page with the most signs of the stock look so far. */
  stockLook(): StockLook;
}

/** What an {@link Explorer} works with. */
export interface ExplorerOptions {
  session: CheckSession;
  vocabulary: Vocabulary;
  app: App;
  /** The user's own words, which may ask for a part of the stock look. */
  brief: string;
  signal: AbortSignal;
}

/** Makes an explorer over an open session. */
export function createExplorer({ session, vocabulary, app, brief, signal }: ExplorerOptions): Explorer {
  const views = new Map<string, PageView>();
  const camera = createCamera({ app, brief }, session.context("").evidence?.telltales);

  const describe = (user: string, notes: Notes, whole?: boolean): Promise<void> =>
    withPage(session.context(user), notes, async (page) => {
      const view = views.get(user) ?? viewOf(page, { app, user });
      views.set(user, view);
      notes.lines.push(await view({ whole }));
    });

  const shoot = (user: string, notes: Notes, framings: Framing[]): Promise<void> =>
    withPage(session.context(user), notes, (page) => camera.shoot(page, notes, framings));

  async function leaveBlankPage(user: string, notes: Notes): Promise<void> {
    const { page } = await pageOf(session.context(user));
    if (page.url() === "about:blank") await take({ do: "goto", path: "/", ...(user && { as: user }) }, "goto /", notes);
  }

  async function elementOf(user: string, target: Target): Promise<Framing["element"]> {
    const hand = await pageOf(session.context(user));
    const matches = await hand.answered(matchesOf(hand.page, target));
    const element = await hand.answered(onlyOne(hand.page, target, matches));
    if (element) return element;
    throw new Error(`Expected one ${describeTarget(target)}, ${await explainMatches(hand, target, matches)}`);
  }

  /** Resolves to whether the step passed. */
  async function take(step: Step, title: string, notes: Notes, othersFollow = false): Promise<boolean> {
    const user = step.as ?? "";
    const definition = vocabulary.definitionOf(step);
    if (definition?.forJudge === "picture") {
      await leaveBlankPage(user, notes);
      await shoot(user, notes, [{ top: typeof step.top === "number" ? step.top : undefined }]);
      return true;
    }
    const changes = definition?.forJudge === "change" && (await withPage(session.context(user), notes, watchPage));
    const { failure, observed, evidence = [] } = await session.run(step);
    notes.stored.push(...evidence);
    if (failure !== undefined) {
      notes.lines.push(`${title} failed: ${clip(withoutAppLog(failure), STEP_TEXT_LIMIT)}`);
    } else if (changes) {
      await withPage(session.context(user), notes, async () => notes.lines.push(`${title}: ${await changes()}`));
    }
    if (observed) {
      const cut =
        othersFollow &&
        failure === undefined &&
        observed.length > SET_UP_TEXT_LIMIT &&
        isSetUp(step, definition, observed);
      notes.cutShort ||= cut;
      notes.lines.push(`${title}: ${cut ? shorten(observed, SET_UP_TEXT_LIMIT) : clip(observed, STEP_TEXT_LIMIT)}`);
    }
    return failure === undefined;
  }

  return {
    async act(steps) {
      const notes = blankNotes();
      const users = new Set<string>();
      let passed = 0;
      for (const [index, step] of steps.entries()) {
        const title = `step ${index + 1} (${step.do})`;
        const held = await take(step, title, notes, index < steps.length - 1).catch((error: unknown) => {
          signal.throwIfAborted();
          if (index === 0) throw new Error(`No step was taken. ${title}: ${messageOf(error)}`);
          notes.lines.push(`${title} could not be taken, which is not the app's fault: ${messageOf(error)}`);
        });
        if (held !== undefined) for (const user of vocabulary.pageUsers(step)) users.add(user);
        if (!held) break;
        passed += 1;
      }
      for (const user of users) await describe(user, notes);
      const crash = app.crash();
      if (crash) notes.lines.push(`the app has crashed: ${shorten(crash.split("\n", 1).join(), 200)}`);
      if (notes.cutShort) notes.remarks.push("Answers to set-up requests are cut short. A call's last step never is.");
      notes.remarks.unshift(
        passed === steps.length ? "Every step passed." : `Stopped at step ${passed + 1} of ${steps.length}.`,
      );
      return observationOf(shorten(steps.map((step) => step.do).join(", "), 100), { steps }, notes);
    },

    async look(request) {
      const notes = blankNotes();
      const user = request.as ?? "";
      const screens = (request.screens ?? [undefined]).map((screen) => ({ screen, viewportOnly: true }));
      await leaveBlankPage(user, notes);
      if (request.target) await shoot(user, notes, [{ element: await elementOf(user, request.target) }]);
      else if (!request.outline) await shoot(user, notes, screens);
      await describe(user, notes, request.outline);
      return observationOf("a look at the page", request, notes);
    },

    async inspectFrontPage(aside) {
      const notes = blankNotes();
      const { failure } = await aside.run({ do: "goto", path: "/" });
      if (failure !== undefined) return;
      await withPage(aside.context(""), notes, (page) => page.rest().then(() => camera.inspect(page, notes)));
    },

    stockLook: camera.stockLook,
  };
}

/** Whether a step was there to write or to save, and went well, so that later steps tell more than its answer. */
function isSetUp(step: Step, { writes = true, saves }: Partial<StepDefinition> = {}, observed = ""): boolean {
  const reads = !(typeof writes === "boolean" ? writes : writes(step)) && !saves?.(step).length;
  return !reads && /^2\d\d /.test(observed);
}
