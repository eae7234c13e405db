/**
 * The sandboxes that confine model-written code, and what it takes to write another.
 * @module sparloop/sandbox
 */
export type {
  ContainerOptions,
  EnclosedNetwork,
  Enclosure,
  Gate,
  Sandbox,
  SandboxCommand,
  SandboxFiles,
  SandboxLimits,
  SandboxProcess,
} from "@sparloop/workspace";
export { container, native } from "@sparloop/workspace";
