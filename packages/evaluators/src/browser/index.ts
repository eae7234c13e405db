import { type App, type Contract, type Evaluator, hasServer, SparloopError, stepsOf } from "@sparloop/core";
import type { BrowserContext } from "playwright-core";
import { z } from "zod";
import { parseShape, wordProblem } from "../checks/shape-problems";
import { browserAudits } from "./audits";
import { holdChromium } from "./chromium";
import { blockOtherHosts } from "./other-hosts";
import { TAB_SOURCE, type TabSource } from "./page-session";
import { browserSteps as steps } from "./steps";
import { proxyOf } from "./tab";

/** The options of {@link browser}. */
export interface BrowserOptions {
  /** The Chromium, Chrome or Edge to use. By default it is `SPARLOOP_BROWSER`, or else the first on `PATH` or in a usual place. */
  executablePath?: string;
  /** What happens to a page's own requests to other hosts. They are recorded either way, and by default go through. */
  otherHosts?: "record" | "block";
}

const optionsSchema = z.strictObject({
  executablePath: z.string().min(1).optional(),
  otherHosts: z.enum(["record", "block"]).optional(),
});

/** Outside a prepared run, the browser waits this long for the next check before it closes. */
const LINGER_MS = 1000;

/** Checks an app in Chromium: the steps that use a page, and the audits of its pages. */
export function browser(options: BrowserOptions = {}): Evaluator {
  const [problem] = parseShape(optionsSchema, options).problems;
  if (problem) throw new SparloopError("misuse", `The options of browser(): ${wordProblem(problem)}`);
  const { executablePath } = options;
  const blocksOtherHosts = options.otherHosts === "block";
  /** The contracts of the runs under way that were promised to need no browser. */
  const pageless = new Set<{ contract: Contract }>();

  const tabSource = (): TabSource => {
    const chromium = holdChromium(executablePath);
    return { blocksOtherHosts, newTab: chromium.newTab, close: () => chromium.release(LINGER_MS) };
  };
  const openContext = async (app: App): Promise<BrowserContext> => {
    const chromium = holdChromium(executablePath);
    try {
      const context = await chromium.newContext(proxyOf(app));
      context.on("close", () => void chromium.release(LINGER_MS));
      if (blocksOtherHosts) await blockOtherHosts(context, app);
      return context;
    } catch (error) {
      await chromium.release();
      throw error;
    }
  };
  const isPageless = (contract: Contract): boolean =>
    !usesPages(contract) &&
    [...pageless].some((run) =>
      run.contract.criteria.every(({ id }) => contract.criteria.some((own) => own.id === id)),
    );
  const audits = browserAudits(openContext, (contract) => !isPageless(contract));

  return {
    name: "browser",
    steps,
    audits,
    resources: { [TAB_SOURCE]: tabSource },
    async prepare({ contract, app }) {
      if (contract && !usesPages(contract)) {
        const run = { contract };
        pageless.add(run);
        return async () => void pageless.delete(run);
      }
      if (!contract && app?.program && !hasServer(app)) return undefined;
      const chromium = holdChromium(executablePath);
      // The app starts meanwhile. If the launch fails, the first step launches again and tells why.
      chromium.warmUp().catch(() => {});
      return () => chromium.release();
    },
  };
}

function usesPages(contract: Contract): boolean {
  return stepsOf(contract).some((step) => Object.hasOwn(steps, step.do) && steps[step.do]?.page !== "watches");
}
