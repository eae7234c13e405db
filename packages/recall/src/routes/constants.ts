import { type Files, isTest } from "../map/facts";

/** A name that is given a piece of a path, at once or as the default of an environment variable. */
const CONSTANT =
  /\b([A-Z]\w+|[a-z]\w*(?:Prefix|Path|Route|_prefix|_path))(?:: str(?:ing)?)? ?[:=] (?:[\w.]+ (?:\|\||\?\?) )?["'`](\/[\w/:{}<>.*-]*|[a-z][\w/-]{0,40})["'`](?=[;,]|$)/gm;

/** A computed part of a path. Spring writes a property's default after a colon. */
const HOLE = /\$\{([\w.-]+)(?::([^{}]*))?\}/g;

/** The names in a file of code that may stand for a piece of a path in another. */
export function readConstants(text: string): [name: string, value: string][] {
  return [...text.matchAll(CONSTANT)].map(([, name = "", value = ""]) => [name, value]);
}

/**
 * Makes a function that fills in the `${settings.API_PREFIX}` of a path, where the project has one value for that name.
 * Where it has several, the one in the file that declares `settings` counts.
 */
export function constantsIn(files: Files): (path: string) => string {
  const byName = new Map<string, { file: string; value: string }[]>();
  for (const [file, { constants = [] }] of files) {
    if (isTest(file)) continue;
    for (const [name, value] of constants) {
      const known = byName.get(name) ?? [];
      known.push({ file, value });
      byName.set(name, known);
    }
  }
  const meaningOf = (dotted: string): string | undefined => {
    const [name = "", holder] = dotted.split(".").reverse();
    const all = byName.get(name) ?? [];
    const held = all.filter(({ file }) => files.get(file)?.declarations.some((type) => type.name === holder));
    const [value, another] = new Set((held.length > 0 ? held : all).map(({ value }) => value));
    return another === undefined ? value : undefined;
  };
  return (path) =>
    path.replace(HOLE, (hole, name, fallback) => fallback ?? meaningOf(name) ?? hole).replace(/\/{2,}/g, "/");
}
