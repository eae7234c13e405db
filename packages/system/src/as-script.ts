/**
 * The script that calls a function elsewhere: in a page, or in another process. Its arguments are JSON values or
 * further functions. None of the functions may use anything from outside itself.
 */
export function asScript<Values extends unknown[]>(run: (...values: Values) => unknown, ...values: Values): string {
  const written = values.map((value) => (typeof value === "function" ? String(value) : JSON.stringify(value)));
  // A compiler that keeps the names of functions, as tsx does, wraps each inner one in a call to `__name`.
  return `((__name) => (${run})(${written.join(", ")}))((named) => named)`;
}
