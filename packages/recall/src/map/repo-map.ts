import type { ArchitectureClaim } from "../architecture/claim";
import { detectArchitecture } from "../architecture/detect";
import { type Endpoint, findEndpoints } from "../routes/endpoints";
import type { Files } from "./facts";
import { type Graph, importGraph, rankFiles, type Uses, usesIn } from "./graph";
import { type DataModel, findModels } from "./models";

/** What follows from all of the files together. */
export interface RepoMap {
  /** Every file that was read: code, documents and other text. */
  files: Files;
  uses(): Uses;
  graph(): Graph;
  /** The paths of the code, the most telling first. */
  ranking(): string[];
  endpoints(): Endpoint[];
  models(): DataModel[];
  architecture(): ArchitectureClaim[];
}

/** Each part is worked out when it is first asked for, so that a refresh pays for none of them. */
export function repoMap(files: Files): RepoMap {
  const code = once(() => new Map([...files].filter(([, { kind }]) => kind === "code")));
  const uses = once(() => usesIn(files));
  const graph = once(() => importGraph(uses()));
  return {
    files,
    uses,
    graph,
    ranking: once(() => rankFiles(code(), graph())),
    endpoints: once(() => findEndpoints(files)),
    models: once(() => findModels(files)),
    architecture: once(() => detectArchitecture(code(), graph())),
  };
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
