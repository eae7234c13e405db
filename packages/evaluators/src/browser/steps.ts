import type { StepDefinition } from "@sparloop/core";
import { actionSteps } from "./action-steps";
import { clock } from "./clock-step";
import { download } from "./download-step";
import { expectSteps } from "./expect-steps";
import { navigationSteps } from "./navigation-steps";
import { offline } from "./offline-step";
import { save } from "./save-step";
import { scroll } from "./scroll-step";

/** The steps of `browser()`. The judge may take them all. */
export const browserSteps: Record<string, StepDefinition> = Object.fromEntries(
  Object.entries({ ...navigationSteps, clock, offline, ...actionSteps, scroll, download, save, ...expectSteps }).map(
    ([name, step]) => [name, { forJudge: true, ...step }],
  ),
);
