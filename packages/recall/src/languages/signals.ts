import type { Node } from "web-tree-sitter";
import { bareName, type Signal } from "../map/facts";
import { asCall, callsOf, field, lineOf, oneLine, type Source, stringOf } from "./syntax";

const PUBLISH =
  "emit|emitAsync|[pP]ublish(?:Async)?|dispatch|(?:[aA]dd|[rR]aise|[rR]egister)_?(?:[dD]omain)?_?[eE]vent";
const SUBSCRIBE = "on|[sS]ubscribe(?:Async)?|OnEvent|EventsHandler|EventPattern";
const INJECT = "(?:Try)?Add(?:Keyed)?(?:Scoped|Transient|Singleton)|Depends|[iI]njectable|[iI]nject|asClass";

/** The calls that publish events, subscribe to them or wire dependencies. They look alike in every language. */
export function readSignals(source: Source): Signal[] {
  const events = (kind: Signal["kind"], names: string): Signal[] =>
    callsOf(source, names).flatMap(({ node, args }) => {
      const subject = eventOf(args[0]) ?? /<(\w+)[,>]/.exec(field(node, "function")?.lastNamedChild?.text ?? "")?.[1];
      return subject ? [{ kind, subject, line: lineOf(node) }] : [];
    });
  const injections = callsOf(source, INJECT)
    // Test clients have an `inject` method that sends a request.
    .filter(({ name, receiver }) => name !== "inject" || !receiver)
    .map(({ node }): Signal => ({ kind: "injects", subject: oneLine(node.text, 80), line: lineOf(node) }));
  return [...events("publishes", PUBLISH), ...events("subscribes", SUBSCRIBE), ...injections];
}

/** A topic, or the type of an event that is named or made on the spot. */
function eventOf(node: Node | undefined): string | undefined {
  if (!node) return undefined;
  const topic = stringOf(node);
  if (topic !== undefined) return oneLine(topic, 80);
  const type = asCall(node)?.name ?? field(node, "type")?.text ?? (/^[\w.]+$/.test(node.text) ? node.text : "");
  return /^[A-Z]/.test(bareName(type)) ? bareName(type) : undefined;
}
