import type { AppConfig } from "../app";
import type { Contract } from "../contract/contract";
import type { Spec } from "../spec";

/** The files of a project's record. The rest of `.sparloop/`, such as project memory, is not the harness's to write. */
export const PROJECT_FILES = {
  settings: ".sparloop/project.yaml",
  spec: ".sparloop/spec.md",
  interface: ".sparloop/interface.md",
  flows: ".sparloop/flows.yaml",
  checks: ".sparloop/checks",
} as const;

/** The paths that hold a project's record. */
export const PROJECT_PATHS: string[] = Object.values(PROJECT_FILES);

/** What a project's `.sparloop/` holds, and what each run inherits from its base commit. */
export interface Project {
  /** The product as it now stands. */
  spec: Omit<Spec, "sprints">;
  app: AppConfig;
  /** The name of the stack that it was built on. */
  stack?: string;
  /** The names of the variables that the app was given and that are not stored. */
  secrets?: string[];
  /** Every check that has passed. */
  contract: Contract;
}

/** How a follow-up changes the product's spec, beside the features that it adds or rewrites. */
export interface Revision {
  /** The product's prose, with the planner's edits made. Without it, the change's own prose is added at the end. */
  text?: string;
  /** The ids of the features that go. */
  retired: string[];
}

/** Files by their paths. */
export type FileContents = Record<string, Uint8Array>;

/** The new text of each file that changes, or null for one that goes. */
export type FileEdits = Record<string, string | null>;

/** Turns a project's record into files and back. */
export interface ProjectFormat {
  /** Undefined if the files hold no record. One that is not valid rejects, with a file and a line for each problem. */
  read(files: FileContents): Promise<Project | undefined>;
  /** The edits that make `files` hold `project`. A file whose meaning stays is left alone, with its comments. */
  write(project: Project, files: FileContents): Promise<FileEdits>;
}

/** The record that a commit is given: that of the commit `from`, with these edits. */
export interface ProjectRecord {
  from: string;
  edits?: FileEdits;
}
