import {
  type AppConfig,
  type Checker,
  type Contract,
  combineApps,
  type Project,
  type RunSettings,
} from "@sparloop/core";
import { projectFormat } from "@sparloop/evaluators";
import { committedRecord } from "@sparloop/workspace";
import type { HarnessOptions } from "./options";

/** What a new run inherits: the `.sparloop/` of the commit that it starts from, which by default is the workspace's HEAD. */
export async function inheritedProject(
  { workspace, secrets }: Pick<HarnessOptions, "workspace" | "secrets">,
  checker: Checker,
  commit?: string,
): Promise<Project | undefined> {
  return projectFormat(checker, secrets).read(await committedRecord(workspace, commit));
}

/** The checks and the commands that are known before any planning, for evaluators to prepare for. */
export function knownAtStart({ contract, app, project }: RunSettings): { contract?: Contract; app?: AppConfig } {
  return { contract, app: project ? combineApps(project.app, app) : app };
}
