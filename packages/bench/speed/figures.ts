/** One line of the table. */
export interface Row {
  what: string;
  ours: string;
  theirs?: string;
  ratio?: number;
  target: string;
  met: boolean;
}

/** The middle value. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** A median of milliseconds, with its range. */
export function spread(values: number[]): string {
  const round = (value: number): number => Math.round(value);
  return `${round(median(values))} ms (${round(Math.min(...values))} to ${round(Math.max(...values))})`;
}

/** How many milliseconds some work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times each contender several times. They take turns, so that a slow minute slows them all. */
export async function race<Name extends string>(
  times: number,
  contenders: Record<Name, () => Promise<unknown>>,
): Promise<Record<Name, number[]>> {
  const entries = Object.entries<() => Promise<unknown>>(contenders);
  const results: Record<string, number[]> = {};
  for (let turn = 0; turn < times; turn++) {
    for (const [name, work] of entries) results[name] = [...(results[name] ?? []), await timed(work)];
  }
  return results;
}

/** A row for two sets of times, whose ratio of medians should be at most `most`. */
export function ratioRow(what: string, ours: number[], theirs: number[], most: number): Row {
  const ratio = median(ours) / median(theirs);
  return { what, ours: spread(ours), theirs: spread(theirs), ratio, target: `at most ${most}`, met: ratio <= most };
}

/** A row for two counts of bytes. */
export function bytesRow(what: string, ours: number, theirs: number, most: number): Row {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  return {
    what,
    ours: kilobytes(ours),
    theirs: kilobytes(theirs),
    ratio: ours / theirs,
    target: `at most ${most}`,
    met: ours / theirs <= most,
  };
}

/** The size of a value as JSON. */
export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
