import { isDeepStrictEqual } from "node:util";
import {
  type Checker,
  type FileContents,
  type FileEdits,
  PROJECT_FILES,
  type Project,
  renderSpec,
} from "@sparloop/core";
import { Document, isMap, isNode, parseDocument, visit } from "yaml";
import { textOf } from "../contract-file/read-contract";
import { PROJECT_VERSION, readProject } from "./read-project";

const HEADER = `This folder is the project's record: its spec, how it is run, and the checks that it has passed.
"sparloop verify" replays the checks, and every later run is held to them. You can edit all of it.`;
const MAX_NAME = 80;

/** The edits that make `files` hold `project`. */
export function writeProject(project: Project, files: FileContents, checker: Checker): FileEdits {
  const { project: before, paths = new Map<string, string>() } = readProject(files, checker) ?? {};
  const edits: FileEdits = {};
  const put = <Value>(
    path: string,
    old: Value | undefined,
    now: Value | undefined,
    render: (value: Value) => string,
  ): void => {
    if (!isDeepStrictEqual(asJson(old), asJson(now))) edits[path] = now === undefined ? null : render(now);
  };
  const putYaml = (path: string, old: object | undefined, now: object | undefined): void =>
    put(path, old, now, (value) => {
      if (/\.json$/i.test(path)) return `${JSON.stringify(value, null, 2)}\n`;
      return toYaml(value, files[path] && old ? { text: textOf(path, files[path]), value: old } : undefined);
    });
  const putText = (path: string, old: string | undefined, now: string | undefined): void =>
    put(path, old?.trim() || undefined, now?.trim() || undefined, (text) => `${text}\n`);

  putYaml(PROJECT_FILES.settings, before && settingsOf(before), settingsOf(project));
  if (!before) edits[PROJECT_FILES.settings] = `${HEADER.replace(/^/gm, "# ")}\n${edits[PROJECT_FILES.settings]}`;
  putText(PROJECT_FILES.spec, before && renderSpec(before.spec), renderSpec(project.spec));
  putText(PROJECT_FILES.interface, before?.contract.interface, project.contract.interface);
  const { flows = {} } = project.contract;
  putYaml(PROJECT_FILES.flows, before?.contract.flows, Object.keys(flows).length > 0 ? flows : undefined);

  const old = new Map(before?.contract.criteria.map((criterion) => [criterion.id, criterion]));
  const now = new Map(project.contract.criteria.map((criterion) => [criterion.id, criterion]));
  const taken = new Set(Object.keys(files).map((path) => path.toLowerCase()));
  for (const id of new Set([...old.keys(), ...now.keys()])) {
    putYaml(paths.get(id) ?? freePath(id, taken), old.get(id), now.get(id));
  }
  return edits;
}

function settingsOf({ spec, stack, secrets, app }: Project): object {
  return { version: PROJECT_VERSION, pages: spec.pages, stack, secrets, app };
}

/** An id is any text. A file's name must be safe on every system, and differ from the others in more than case. */
function freePath(id: string, taken: Set<string>): string {
  const plain = id
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .slice(0, MAX_NAME)
    .replace(/^-|-$/g, "");
  const name = /^(con|prn|aux|nul|com\d|lpt\d|)$/.test(plain) ? `check${plain && `-${plain}`}` : plain;
  for (let number = 1; ; number++) {
    const path = `${PROJECT_FILES.checks}/${name}${number > 1 ? `-${number}` : ""}.yaml`;
    if (!taken.has(path)) return taken.add(path) && path;
  }
}

/** A step takes one line, so that a diff shows which steps changed. In an earlier text, only the keys that differ are replaced. */
function toYaml(value: object, earlier?: { text: string; value: object }): string {
  const fresh = new Document(asJson(value), { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(fresh, {
    Map(key, node) {
      if (typeof key === "number" && node.has("do")) node.flow = true;
    },
    Scalar(_, node, parents) {
      const isInStep = parents.some((parent) => isMap(parent) && parent.flow);
      if (isInStep && /[\n#]/.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    },
  });
  const options = { lineWidth: 0, doubleQuotedAsJSON: true };
  const kept = earlier && parseDocument(earlier.text.replace(/\r\n?/g, "\n"));
  // Replacing a key could take away an anchor that another one needs.
  if (!kept || /[&*]\w/.test(earlier.text) || !isMap(kept.contents)) return fresh.toString(options);
  const [old, now] = [earlier.value, value].map((one) => new Map(Object.entries(asJson(one) ?? {})));
  for (const key of new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])) {
    const node = fresh.get(key, true);
    if (!isNode(node)) kept.delete(key);
    else if (!isDeepStrictEqual(old?.get(key), now?.get(key))) kept.set(key, node);
  }
  return kept.toString(options);
}

function asJson<Value>(value: Value): Value {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}
