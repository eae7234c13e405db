/**
 * The sandboxes that confine model-written code, and what it takes to write another.
 * @module sparloop/sandbox
 */
export type { Enclosure, Sandbox, SandboxCommand, SandboxFiles, SandboxProcess } from "@sparloop/workspace";
export { native } from "@sparloop/workspace";
