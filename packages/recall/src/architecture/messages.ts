import { cite, type Detector, type Structure, some } from "./claim";

const HANDLES = /^(handle|execute|consume)(_?async)?$/i;
/** Events that streams, sockets, processes and pages send in any program. */
const COMMONPLACE =
  /^(error|data|end|close|closed|open|finish|drain|exit|message|(dis)?connect(ion|ed)?|ready|change|click|input|abort|timeout|start|stop|done|request|response|readable|SIG\w+)$/;

function handlers({ types }: Structure): Structure["types"] {
  return types.filter(({ kind, methods }) => kind === "class" && methods.some((method) => HANDLES.test(method)));
}

/** Commands and queries both have handlers of their own. */
export const cqrs: Detector = (structure) => {
  const sides = ["Command", "Query"].map((side) => {
    const marker = new RegExp(`^I?${side}Handler[<([]|^IRequestHandler<\\w+${side}\\b`);
    const named = new RegExp(`[a-z]${side}Handler$`);
    return handlers(structure)
      .filter(({ name }) => !/^(Base|Abstract)/.test(name))
      .filter(
        ({ name, bases = [], decorators = [] }) =>
          named.test(name) || [...bases, ...decorators].some((text) => marker.test(text)),
      )
      .map((handler) => `${cite(handler)} handles a ${side.toLowerCase()}`);
  });
  return sides.every((side) => side.length > 0) ? sides.flatMap(some) : undefined;
};

/** At least three classes that are named as handlers and are entered through one method. */
export const handlerPattern: Detector = (structure) => {
  const found = handlers(structure).filter(({ name }) => /.Handler$/.test(name));
  if (found.length < 3) return undefined;
  return some(found.map((type) => `${cite(type)} has ${type.methods.find((method) => HANDLES.test(method))}()`));
};

/**
 * Events that one file publishes and another handles: two if they have types of their own, or else three.
 * A large project needs one for every hundred files, since a few emitters do not make an architecture.
 */
export const eventDriven: Detector = ({ signals, types, files }) => {
  const typedHandlers = types.flatMap(({ bases = [], file, line }) =>
    bases.flatMap((base) => {
      const subject = /^I?(?:\w*(?:Event|Notification)Handler|Consumer|HandleMessages)[<[](\w+)/.exec(base)?.[1];
      return subject ? [{ subject, file, line }] : [];
    }),
  );
  const listeners = new Map<string, typeof typedHandlers>();
  for (const listener of [...typedHandlers, ...signals.filter(({ kind }) => kind === "subscribes")]) {
    if (!listeners.get(listener.subject)?.push(listener)) listeners.set(listener.subject, [listener]);
  }
  const events = new Map<string, string>();
  for (const { kind, subject, file, line } of signals) {
    if (kind !== "publishes" || COMMONPLACE.test(subject) || events.has(subject)) continue;
    const to = listeners.get(subject)?.find((listener) => listener.file !== file);
    if (to) events.set(subject, `${subject} is published at ${file}:${line} and handled at ${to.file}:${to.line}`);
  }
  const typed = new Set(types.map(({ name }) => name).filter((name) => events.has(name)));
  const enough = (typed.size >= 2 || events.size >= 3) && events.size >= files.size / 100;
  return enough ? some([...events.values()]) : undefined;
};
