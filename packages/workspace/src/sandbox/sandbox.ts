import type { Duplex, Readable, Writable } from "node:stream";

/** Confines the code that models write. `sandboxConformance` tests an implementation. */
export interface Sandbox {
  /** What `sparloop doctor` calls it. */
  name: string;
  /** Commands use its programs, as an image's, so they are given none of this machine's toolchains. */
  hasOwnPrograms?: boolean;
  /** Rejects if it cannot work on this machine, with the cause and the next step. A run calls it before it spends. */
  check(): Promise<void>;
  /** Opens a place for commands that belong together: those of one shell, or of one instance of the app. */
  open(gate: Gate): Promise<Enclosure>;
}

/** The way out of an enclosure. The run's network policy is behind it, so a sandbox decides nothing. */
export interface Gate {
  /** The user has lifted the policy, so commands may use the machine's network directly. */
  isOpen: boolean;
  /** Connects to a host on a command's behalf. It rejects if the policy refuses. */
  dial(host: string, port: number): Promise<Duplex>;
}

/** A network that commands can leave only through the {@link Gate}. */
export interface EnclosedNetwork {
  /**
   * Leads connections for this host to the gate, until the result is called. `*` in a name stands for any start.
   * If it rejects, commands are told to use an HTTP proxy, at a port of `localhost` that was admitted.
   */
  admit(host: string, port: number): Promise<() => Promise<void>>;
  /** Connects to a port that a command listens on. Without it, those are the machine's own ports. */
  connect?(port: number): Promise<Duplex>;
  /** The name that a command was given this address for, if the sandbox makes addresses up. */
  nameOf?(address: string): string | undefined;
}

/** Commands that can reach each other's ports. */
export interface Enclosure {
  start(command: SandboxCommand): Promise<SandboxProcess>;
  /** Without it, commands share the machine's network, and no policy holds. */
  network?: EnclosedNetwork;
  /** Called once its commands have been stopped. */
  close(): Promise<void>;
}

/** A program to start. */
export interface SandboxCommand {
  argv: string[];
  cwd: string;
  /** Its whole environment. */
  env: NodeJS.ProcessEnv;
  /** All of its standard input. Without it, the process has a `stdin` to write to. */
  input?: string;
  /** What it can read from descriptor 3. Command lines come this way, since the system limits an argument's length. */
  script?: string;
  files: SandboxFiles;
}

/** What a command may reach, beside the system's own programs. Paths are absolute, and the same inside as outside. */
export interface SandboxFiles {
  writable: string[];
  readable: string[];
  /** Neither read nor written, even inside a path that is allowed. Allowed paths inside them stay allowed. */
  hidden: string[];
  /** The folder that stands in for `/tmp`. */
  tmp: string;
  /** Paths that are shown in place of others. A sandbox that cannot do that keeps `at` from being written. */
  mounts: { from: string; at: string; writable?: boolean }[];
}

/** A program and all of its descendants. They end together, also when the harness is killed. */
export interface SandboxProcess {
  stdin: Writable | null;
  stdout: Readable;
  stderr: Readable;
  /** Resolves once none of its processes is left: to the exit code, or to null after `stop`. It never rejects. */
  exited: Promise<number | null>;
  /** The TCP ports that it listens on. */
  ports(): Promise<number[]>;
  /** Sentences about the limits that it has met, going also by its `output`. The model is shown them. */
  notices?(output: string): string[];
  /** Kills it. With `graceMs`, its processes first get SIGTERM, and that long to end. */
  stop(graceMs?: number): Promise<void>;
}
