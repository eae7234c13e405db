/**
 * The sandboxes that confine model-written code, and what it takes to write another.
 * @module sparloop/sandbox
 */
export type {
  EnclosedNetwork,
  Enclosure,
  Gate,
  Sandbox,
  SandboxCommand,
  SandboxFiles,
  SandboxProcess,
} from "@sparloop/workspace";
export { native } from "@sparloop/workspace";
