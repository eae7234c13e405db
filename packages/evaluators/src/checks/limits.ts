const MB = 1024 * 1024;

/** Every limit on contracts and on what their steps read. Past one comes a refusal that names it. */
export const LIMITS = {
  /** Characters of a contract, as JSON. */
  contractSize: 2 * MB,
  /** Levels of objects and arrays in a contract. */
  contractDepth: 40,
  /** Flows that use flows. */
  flowDepth: 10,
  /** Steps of one check, with its flows written out. */
  stepsInCheck: 500,
  /** Steps of a contract, with its flows written out and once for each value of `each`. */
  stepsInContract: 50_000,
  /** Characters of a contract, written out in the same way. */
  unfoldedSize: 20 * MB,
  /** Characters of one step, with its variables filled in. */
  stepSize: 10 * MB,
  /** Requests of one `parallel` step. */
  parallelRequests: 100,
  /** Bytes of a response's body, after decompression. */
  responseBytes: 10 * MB,
  /** Time for one regular expression or one JSONPath. */
  expressionMs: 1000,
  /** Values that one JSONPath finds. */
  pathMatches: 1_000_000,
  /** The greatest `timeoutMs`. */
  timeoutMs: 120_000,
  /** Time after which a step counts as hung, beyond what its `timeoutMs` allows. */
  stepMs: 60_000,
} as const;
