import type { Answered, Asked, Exchange } from "./relay";

/** A part of a path that names one record: a number, a UUID, a hash or a token. */
const RECORD = /^(\d+|(?=.*\d)[\da-f-]{8,}|(?=.*\d)(?=.*[a-z])[\w-]{12,})$/i;
/** Letters in both cases that do not spell words, as a random id with no digit has. */
const MIXED = /^(?=.*[a-z])(?=.*[A-Z])[\w-]{10,}$/;
const WORDS = /^[A-Za-z][a-z]+(?:(?:[-_][A-Za-z]|[A-Z])[a-z]{2,}|By|Id|To|In|Of|Up|On|ID|URL|API|CSV|PDF)*$/;
/** Questions that are commonly sent as a POST, and chatter that stores nothing. */
const NO_WRITE = /\/(search|query|preview|validate|calculate|convert|negotiate|socket\.io|_next|__nextjs[\w-]*)(\/|$)/i;
const SESSION = /(log|sign)[-_]?(in|out)|\/(sessions?|token)\/?$/i;

/** A path with `:id` for each part that differs from record to record. */
export function shapeOf(path: string, unique: string): string {
  const isId = (part: string): boolean =>
    RECORD.test(part) || (MIXED.test(part) && !WORDS.test(part)) || part.toLowerCase().includes(unique);
  return path.replace(/[^/]+/g, (part) => (isId(part) ? ":id" : part));
}

/** What a request writes, as in `PUT /api/notes/:id`, or undefined if it only reads. */
export function writeOf({ method, path, body }: Asked, unique: string): string | undefined {
  if (["GET", "HEAD", "OPTIONS"].includes(method) || (method === "POST" && NO_WRITE.test(path))) return undefined;
  const route = `${method} ${shapeOf(path, unique)}`;
  if (!/graphql/i.test(path)) return route;
  const mutation = /"query"\s*:\s*"(?:\s|\\n)*mutation[^{]*\{(?:\s|\\n)*(\w+)/.exec(body)?.[1];
  return mutation && `${route} (${mutation})`;
}

/** Whether a write only begins or ends a session, which need not outlast a restart. */
export function isSession(write: string): boolean {
  return SESSION.test(write);
}

/** Whether the app took a request. One that it refused has written nothing. */
export function wasAccepted({ answer }: Exchange): boolean {
  return answer !== undefined && answer.status < 400;
}

/**
 * Answers each request that makes one write as it was answered in `recording`, with the ids and the `{{unique}}` of this
 * run. What the app refused then is left for it to refuse again.
 */
export function losing(
  write: string,
  recording: { exchanges: Exchange[]; unique: string },
  unique: string,
): (asked: Asked) => Answered | undefined {
  const earlier = recording.exchanges.filter((exchange) => writeOf(exchange, recording.unique) === write);
  let count = 0;
  return (asked) => {
    if (writeOf(asked, unique) !== write) return undefined;
    const then = earlier[count++] ?? earlier.at(-1);
    if (!then?.answer || !wasAccepted(then)) return undefined;
    const parts = asked.path.split("/");
    const ids = new Map(then.path.split("/").map((part, index) => [part, parts[index]]));
    const renewed = (text: string): string =>
      text
        .replace(/[\w-]+/g, (word) => ids.get(word) ?? word)
        .replaceAll(recording.unique, unique)
        .replaceAll(recording.unique.toUpperCase(), unique.toUpperCase());
    const { status, headers, body } = then.answer;
    // An absolute one leads to the relay of the recording, which has closed.
    const location = headers.location && renewed(headers.location.replace(/^http:\/\/127\.0\.0\.1:\d+/, ""));
    return {
      status,
      headers: { ...headers, ...(location && { location }) },
      body: Buffer.from(renewed(body.toString("latin1")), "latin1"),
    };
  };
}
