/** Whether code that a model wrote runs confined. */
export type Isolation = "sandbox" | "none";

/** How one command is run. */
export interface CommandOptions {
  stdin?: string;
  /** Added to the shell's environment. */
  env?: Record<string, string>;
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** How a command ended. */
export interface CommandResult {
  /** Null if it was ended by a signal or a timeout. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  timedOut: boolean;
  /** The command was ended because it wrote more than the output limit. */
  overflowed: boolean;
  /** What the sandbox kept it from doing. For a command that failed, these are at the end of `stderr` instead. */
  notices?: string[];
}

/** How a long-lived program is started. */
export interface SpawnOptions {
  /** Added to the shell's environment. */
  env?: Record<string, string>;
  /** Further paths that the program may read, such as the folder that it is installed in. */
  readable?: string[];
  /** Further paths that the program may write. */
  writable?: string[];
  /** Further URLs that the program may reach, whatever the network policy says. */
  reachable?: string[];
}

/** A running program that is spoken to over its standard streams. */
export interface RunningProgram {
  stdin: WritableStream<Uint8Array>;
  stdout: ReadableStream<Uint8Array>;
  /** The tail of its standard error. */
  stderr(): string;
  /** Resolves to the exit code, or to null after a signal. It never rejects. */
  exited: Promise<number | null>;
  /** Ends the program and all of its descendants. */
  stop(): Promise<void>;
}

/** Runs commands in one folder. No descendant of a command outlives it. */
export interface Shell {
  isolation: Isolation;
  /** Runs a command line. A non-zero exit is a result: it rejects only when aborted or when nothing can be run. */
  run(command: string, options?: CommandOptions): Promise<CommandResult>;
  /** Starts a program with arguments that no shell interprets. */
  spawn(program: string, args: string[], options?: SpawnOptions): Promise<RunningProgram>;
}
