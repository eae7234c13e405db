import { bareName } from "../map/facts";
import { cite, type Detector, some } from "./claim";

/** From the inside out. */
const LAYERS = [
  /^(domain|entities)$/i,
  /^(application|use[-_]?cases)$/i,
  /^(infrastructure|infra|adapters|persistence)$/i,
];

/**
 * The outermost folder that names a layer decides. In .NET that is the end of a project's name, as in Shop.Domain.
 * `core` is the domain only where nothing under it says otherwise.
 */
function layerOf(path: string): number {
  const names = path
    .split("/")
    .slice(0, -1)
    .map((folder) => folder.split(".").at(-1) ?? "");
  const layer = names.map((name) => LAYERS.findIndex((pattern) => pattern.test(name))).find((index) => index >= 0);
  return layer ?? (names.some((name) => /^core$/i.test(name)) ? 0 : -1);
}

/** Folder names alone prove nothing: the imports between the layers must point inwards, 19 in 20 at least. */
export const cleanArchitecture: Detector = ({ files, graph }) => {
  const layers = new Map([...files.keys()].map((path) => [path, layerOf(path)]));
  const crossings = [...layers].flatMap(([path, from]) =>
    (from < 0 ? [] : (graph.get(path) ?? []))
      .map((used) => ({ text: `${path} uses ${used}`, from, to: layers.get(used) ?? -1 }))
      .filter(({ to }) => to >= 0 && to !== from),
  );
  const outwards = crossings.filter(({ from, to }) => from < to);
  const inwards = [1, 2].map((layer) => crossings.filter(({ from, to }) => from === layer && to < layer));
  if (inwards.some((uses) => uses.length === 0) || outwards.length > crossings.length / 20) return undefined;
  return [
    `${crossings.length - outwards.length} of ${crossings.length} imports between domain, application and infrastructure point inwards`,
    ...inwards.map((uses) => uses[0]?.text ?? ""),
    ...some(outwards.map(({ text }) => `against the rule, ${text}`)),
  ];
};

/** At least two ports, each implemented by an adapter outside the ports. */
export const hexagonal: Detector = ({ types, graph }) => {
  const inPorts = (file: string): boolean => /(^|[/.])ports?[/.]/i.test(file);
  const ports = new Map(
    types
      .filter(({ name, file, kind }) => inPorts(file) || (kind === "interface" && /[a-z]Port$/.test(name)))
      .map((port) => [port.name, port]),
  );
  const pairs = types
    .filter(({ kind, file }) => kind === "class" && !inPorts(file))
    .filter(({ name, file }) => /(^|[/.])(adapters?|infra|infrastructure)[/.]/i.test(file) || name.endsWith("Adapter"))
    .flatMap((adapter) =>
      (adapter.bases ?? []).flatMap((base) => {
        const port = ports.get(bareName(base));
        return port && !graph.get(port.file)?.includes(adapter.file) ? [{ adapter, port }] : [];
      }),
    );
  if (new Set(pairs.map(({ port }) => port)).size < 2) return undefined;
  return some(pairs.map(({ adapter, port }) => `${cite(adapter)} implements the port ${cite(port)}`));
};
