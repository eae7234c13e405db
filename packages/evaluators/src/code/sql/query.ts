/** A read-only statement, with the values of its placeholders. */
export interface Query {
  text: string;
  params: (string | number | boolean | null)[];
  timeoutMs: number;
  signal: AbortSignal;
}

/** The rows as JSON values, or what is wrong with the app's database. A fault of the query itself is thrown. */
export type Answer = { rows: unknown[]; failure?: undefined } | { rows?: undefined; failure: string };

/** The most that a query may return. */
export const MAX_RESULT_BYTES = 5_000_000;

/** The answer to a query that returned too much. */
export const TOO_LARGE: Answer = {
  failure: `the query returned more than the limit of ${MAX_RESULT_BYTES / 1e6} MB. Narrow it with WHERE or LIMIT.`,
};

/** The answer to a query that ran too long. */
export function tooSlow(query: Query): Answer {
  return { failure: `the query was ended at its limit of ${query.timeoutMs} ms.` };
}
