import type { Usage } from "@sparloop/core";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** `1 check`, `2 checks`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Dollars, without passing an unknown price off as zero. */
export function cost({ usd, unpricedCalls }: Pick<Usage, "usd" | "unpricedCalls">): string {
  const dollars = `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
  if (unpricedCalls === 0) return dollars;
  return usd === 0 ? "unknown" : `≥ ${dollars}`;
}

/** `42 s`, `7 min`, `2 h 05 min`. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.round(seconds / 60);
  if (seconds < 120) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")} min`;
}

/** `1.2M`. */
export function tokens(count: number): string {
  return compact.format(count);
}

/** A share from 0 to 1 as a percentage. */
export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** A moment in UTC, so that a report reads the same everywhere. */
export function moment(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** The start of a text, for a place that has room for only so much. */
export function brief(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit)}…`;
}
