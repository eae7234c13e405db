import type { StepDefinition } from "@sparloop/core";
import { expectCall } from "./expect-call-step";
import { expectMail } from "./expect-mail-step";
import { stub } from "./stub-step";
import { webhook } from "./webhook-step";

/** The steps that work with stand-ins. The app names those, and no evaluator, so every checker has these steps. */
export const standInSteps: Record<string, StepDefinition> = { stub, expectCall, expectMail, webhook };
