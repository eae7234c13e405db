/** A failure ends with the server's log: under a heading, or after the news that the app did not come back. */
const APP_LOG = /\nThe end of the app's log:.*|(the app did not come back[^\n]*)\n.*/s;

/** A failure as the judge may read it: without the server's log, whose stack traces quote the source. */
export function withoutAppLog(failure: string): string {
  return failure.replace(APP_LOG, "$1");
}
