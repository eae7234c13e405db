import type { ArchitectureClaim } from "../architecture/claim";
import { detectArchitecture } from "../architecture/detect";
import { type Endpoint, findEndpoints } from "./endpoints";
import type { Files } from "./facts";
import { type Graph, importGraph, rankFiles } from "./graph";

/** What follows from all of the files together. */
export interface RepoMap {
  files: Files;
  graph(): Graph;
  /** Paths, the most telling first. */
  ranking(): string[];
  endpoints(): Endpoint[];
  architecture(): ArchitectureClaim[];
}

/** Each part is worked out when it is first asked for, so that a refresh pays for none of them. */
export function repoMap(files: Files): RepoMap {
  const graph = once(() => importGraph(files));
  return {
    files,
    graph,
    ranking: once(() => rankFiles(files, graph())),
    endpoints: once(() => findEndpoints(files)),
    architecture: once(() => detectArchitecture(files, graph())),
  };
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
