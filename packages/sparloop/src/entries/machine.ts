/**
 * What runs need of this machine, and what they leave on it: the parts of `doctor` and `clean`.
 * @module sparloop/machine
 */
export { inspectFolder, type Leftover, listLeftovers, removeLeftover } from "@sparloop/workspace";
export { type Diagnosis, diagnoseBrowser, diagnoseGit, diagnoseNode, diagnoseSandbox } from "../diagnose";
export { probeStacks } from "../harness/offered-stacks";
export { type AgentDiagnosis, diagnoseAgents } from "../live-check/diagnose-agents";
