import type { App, AppConfig, Launch } from "./app";
import type { LeftOut } from "./left-out";
import type { FileContents, ProjectRecord } from "./project/project";
import type { Isolation, Shell } from "./shell";
import type { Tool } from "./tool";

/** Where a run works. It is chosen once and journaled. */
export interface Placement {
  /** An empty or new folder is used in place. A repository with commits gets a worktree. */
  kind: "in-place" | "worktree";
  /** The folder that the generator works in. Given a subfolder of a repository, it is that subfolder of the worktree. */
  workdir: string;
  /** The path of `workdir` within the repository, unless it is the top. */
  subfolder?: string;
  /** The repository's common git directory. */
  gitDir: string;
  branch: string;
  /** The commit that the run starts from. In an empty folder, it is an empty commit. */
  base: string;
  /** What the user should know, such as uncommitted changes that the run does not see. */
  notices: string[];
}

/** A folder with the project's files, in which the app can be run. */
export interface Checkout {
  dir: string;
  shell: Shell;
  /** Tools that read and search this folder, and change nothing. */
  readTools: Tool[];
  /**
   * Installs if need be, and starts an instance with empty data on free ports. Several can be up at once.
   * A failed install, a crash or a hang is a `failure`. It rejects only for a fault of the harness, or when aborted.
   */
  launch(config: AppConfig, signal: AbortSignal): Promise<Launch>;
}

/** A file that differs between two commits. A rename is a deletion and an addition. */
export interface FileChange {
  path: string;
  status: "added" | "modified" | "deleted";
}

/** The run's commits. Every path is relative to `placement.workdir`. */
export interface History {
  /** Commits the working folder, and resolves to the commit. With nothing changed, that is the one before. */
  checkpoint(message: string): Promise<string>;
  /** What the last checkpoint or draft left out. */
  leftOut(): LeftOut[];
  /**
   * Commits the working folder, then makes it hold the files of `commit`, with `record` in `.sparloop/` if that is
   * given. It resolves to the commit that holds them. Every checkpoint stays reachable. A file that no commit has is
   * left as it is, even where `commit` has one of that name.
   */
  restore(commit: string, message: string, record?: ProjectRecord): Promise<string>;
  files(commit: string): Promise<string[]>;
  /** A file's text at a commit, or undefined if it is not there. */
  read(commit: string, path: string): Promise<string | undefined>;
  /** The plain files of a commit that are among `paths`, or in them. */
  readAll(commit: string, paths: string[]): Promise<FileContents>;
  /** The files that differ. With `globs`, only those that match one of them. */
  changes(from: string, to: string, globs?: string[]): Promise<FileChange[]>;
  /** A unified diff, of `paths` if given. */
  diff(from: string, to: string, paths?: string[]): Promise<string>;
}

/** Two commits of the app, each with its commands. */
export interface Versions {
  from: { commit: string; app: AppConfig };
  to: { commit: string; app: AppConfig };
  /** It is for the generator, so it gets folders that have never held a hidden check. */
  isDraft: boolean;
}

/** An instance of an earlier commit. `restart` starts that commit again. */
export interface UpgradableApp extends App {
  /** The folder of the later commit. */
  dir: string;
  /** A shell in the folder of whichever commit is up. */
  shell: Shell;
  /** Stops it, and starts the later commit on the same data and ports. It resolves to what went wrong. */
  upgrade(): Promise<string | undefined>;
}

/** The folders in which the app can be run. */
interface Checkouts {
  /** The generator's own folder, uncommitted files and all. */
  working: Omit<Checkout, "launch">;
  /** A clean checkout of `commit`. It replaces the one before, whose apps must have been stopped. */
  clean(commit: string): Promise<Checkout>;
  /** A clean checkout of what a checkpoint would take now, apart from the one that `clean` gives. */
  draft(): Promise<Checkout & { commit: string }>;
  /** Like `clean`, in a second folder. */
  aside(commit: string): Promise<Checkout>;
  /** Starts an earlier commit, ready to be upgraded. It replaces the clean checkout, or the draft. */
  upgradable(versions: Versions, signal: AbortSignal): Promise<Launch<UpgradableApp>>;
  /** An app that answers 200 and a blank page to everything. */
  blankApp(config: AppConfig): Promise<App>;
}

/** What the generator works with. */
export interface Workbench {
  /** `bash`, `read`, `write`, `edit` and `search`. Each command gets the app's stand-ins. */
  tools(app: AppConfig): Tool[];
  /** Ends whatever the generator's shell left running. */
  endProcesses(): Promise<void>;
  /** Appends to `README.md` what `more` makes of its text, unless the folder is empty. */
  extendReadme(more: (readme: string) => string): Promise<void>;
  /** Writes files into `.harness/`, which is never committed. */
  writeNotes(files: Record<string, string | Uint8Array>): Promise<void>;
  /** The generator's own `.harness/handoff.md`, if it is a plain file. */
  readHandoff(): Promise<string | undefined>;
}

/** A run's folder on this machine, while the run is open. */
export interface Workspace {
  placement: Placement;
  isolation: Isolation;
  history: History;
  checkouts: Checkouts;
  workbench: Workbench;
  close(): Promise<void>;
}
