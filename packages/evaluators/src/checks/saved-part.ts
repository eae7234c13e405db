import { unescape as percentDecoded } from "node:querystring";
import { search } from "./matcher";

/**
 * The first group of a pattern's match, or all of it if the pattern has none. One value out of a URL is decoded, since a
 * path encodes its variables again, and a link stays as it is. `isUrl` says that the text is a URL, if only a relative one.
 */
export function savedPart(pattern: string, text: string, isUrl = false): string | undefined {
  const match = search(pattern, text);
  const place = match?.indices?.[match.length > 1 ? 1 : 0];
  if (!place) return undefined;
  const part = text.slice(...place);
  const before = text.slice(0, place[0]).split(/\s/).at(-1) ?? "";
  if (!isUrl && !/https?:\/\//.test(before)) return part;
  const inQuery = before.lastIndexOf("?") > before.lastIndexOf("#");
  if ((inQuery ? /[\s#&]/ : /[\s#&/?]/).test(part)) return part;
  return percentDecoded(inQuery ? part.replaceAll("+", " ") : part);
}
