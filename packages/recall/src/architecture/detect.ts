import { bareName, type Files, isTest } from "../map/facts";
import type { Graph } from "../map/graph";
import { type ArchitectureClaim, cite, type Detector, type Structure, some } from "./claim";
import { cleanArchitecture, hexagonal } from "./layers";
import { cqrs, eventDriven, handlerPattern } from "./messages";

/** Two types that are named as repositories and both read and write. The methods tell them from git repositories. */
const repository: Detector = ({ types }) => {
  const named = types.filter(({ name }) => /Repo(sitory)?$/.test(name));
  const byName = new Map(named.map((type) => [type.name, type]));
  const evidence = named.flatMap((type) => {
    const inherited = (type.bases ?? []).flatMap((base) => byName.get(bareName(base))?.methods ?? []);
    const [read, write] = [/^(find|get|list|load|all)/i, /^(save|add|insert|create|update|upsert|delete|remove)/i].map(
      (verb) => [...type.methods, ...inherited].find((method) => verb.test(method)),
    );
    const isVersionControl = type.methods.some((method) => /^(clone|checkout|pull|push)/i.test(method));
    return read && write && !isVersionControl ? [`${cite(type)} has ${read}() and ${write}()`] : [];
  });
  return evidence.length >= 2 ? some(evidence) : undefined;
};

/** At least three places where a container or a framework is told what to supply. */
const dependencyInjection: Detector = ({ signals }) => {
  const wirings = signals.filter(({ kind }) => kind === "injects");
  if (wirings.length < 3) return undefined;
  return some(wirings.map(({ subject, file, line }) => cite({ name: subject, file, line })));
};

const DETECTORS: [ArchitectureClaim["pattern"], Detector][] = [
  ["clean architecture", cleanArchitecture],
  ["hexagonal", hexagonal],
  ["CQRS", cqrs],
  ["event-driven", eventDriven],
  ["repository", repository],
  ["handler", handlerPattern],
  ["dependency injection", dependencyInjection],
];

/** The patterns for which the structure gives enough evidence. */
export function detectArchitecture(all: Files, graph: Graph): ArchitectureClaim[] {
  const files = new Map([...all].filter(([path]) => !isTest(path)));
  const structure: Structure = { files, graph, types: [], signals: [] };
  for (const [file, { declarations, signals }] of files) {
    const methods = new Map<string | undefined, string[]>();
    for (const declaration of declarations) {
      const { kind, name, parent } = declaration;
      if (kind === "method") methods.get(parent)?.push(name);
      if (kind !== "class" && kind !== "interface") continue;
      const type = { ...declaration, file, methods: [] };
      methods.set(name, type.methods);
      structure.types.push(type);
    }
    for (const signal of signals) structure.signals.push({ ...signal, file });
  }
  return DETECTORS.flatMap(([pattern, detect]) => {
    const evidence = detect(structure);
    return evidence ? [{ pattern, evidence }] : [];
  });
}
