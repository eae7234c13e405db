/** One request that the app made to a stand-in, or one mail that it sent. */
export interface Call {
  method?: string;
  /** Decoded, and without the query. */
  path?: string;
  /** Decoded, and without the question mark. */
  query?: string;
  /** By their names in lower case. */
  headers?: Record<string, string>;
  /** What it says: a request's body, the whole prompt for a model, or the text of a mail. */
  text: string;
  /** Its fields: a JSON body, a form, a query, or the parts of a mail. */
  json?: unknown;
  /** How it is shown to people and models. By default, its method, its path and its text. */
  summary?: string;
}

/** Which calls are meant. All that is given must hold. */
export interface CallFilter {
  /** A text that the call contains. */
  when?: string;
  method?: string;
  /** A `*` stands for any one segment. */
  path?: string;
}

/** How a stand-in answers some calls. Each uses the fields that its protocol has a place for. */
export interface Stub extends CallFilter {
  reply?: string;
  json?: unknown;
  /** A model calls this tool of the app's, and gives `reply` or `json` once it has the result. */
  tool?: { name: string; input?: Record<string, unknown> };
  status?: number;
  headers?: Record<string, string>;
  fault?: "overloaded" | "cut" | "stall" | "refusal" | "truncated";
  /** The wait before the answer begins. */
  delayMs?: number;
  /** The wait between the pieces of a stream. */
  chunkMs?: number;
  /** How many calls it answers. Such stubs are used up first, in their order. Of the others, the latest counts. */
  times?: number;
}

/** A call that a stand-in has had. */
export interface RecordedCall extends Call {
  summary: string;
  /** The stub that answered it. */
  stub?: Stub;
}

/** What a stand-in is started with. */
export interface StandInContext {
  /** Its name in `app.standIns`. */
  name: string;
  /** Records a call, for `expectCall`. It resolves to the stub that a check has set for it, if there is one. */
  receive(call: Call): Promise<Stub | undefined>;
}

/** A stand-in's server, for one instance of the app. */
export interface StandInServer {
  /** The variables that point the app at it. */
  env: Record<string, string>;
  /** The ports of 127.0.0.1 that it listens on. The sandbox lets the instance reach them. */
  ports: number[];
  /** Called when the app restarts with empty data. */
  reset?(): Promise<void> | void;
  stop(): Promise<void>;
}

/** Plays an outside service. It runs in the harness's process, once for each instance of the app. */
export interface StandIn {
  /** For the planner and the generator: what the service does, and how an app uses it. */
  description: string;
  start(context: StandInContext): Promise<StandInServer>;
}

/** A stand-in that is up, as steps see it. */
export interface RunningStandIn {
  /** The calls so far, oldest first. `since` is in milliseconds since 1970. It throws if it no longer has them all. */
  calls(filter?: CallFilter & { since?: number }): RecordedCall[];
  /** Sets a stub, until the function that it returns is called. */
  stub(stub: Stub): () => void;
  /** Has `answer` deal with the calls that no stub matches, until the function that it returns is called. */
  otherwise(answer: (call: Call) => Promise<Stub | undefined>): () => void;
}

/** The stand-ins of one instance of the app, or of one command. */
export interface StandInSet extends Required<StandInServer> {
  running: Record<string, RunningStandIn>;
}

/** Starts the stand-ins with these names. */
export type StartStandIns = (names: string[]) => Promise<StandInSet>;
