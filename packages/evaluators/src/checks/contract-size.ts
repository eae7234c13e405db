import { LIMITS } from "./limits";
import type { Path, Problem } from "./shape-problems";

/**
 * Why a value is too big, too deep or not JSON, if it is. It stops at the first limit, so it is safe on a value that
 * refers to itself or that YAML aliases blow up, and all that reads the value afterwards can recurse freely.
 */
export function sizeProblem(contract: unknown): Problem | undefined {
  const path: Path = [];
  let size = 0;

  const visit = (value: unknown): Problem | undefined => {
    const here = (text: string): Problem => ({ path: [...path], field: path.slice(0, 8), text });
    size += (typeof value === "string" ? value.length : 0) + 2;
    if (size > LIMITS.contractSize) {
      return { path: [], field: [], text: `it is past the size limit of ${LIMITS.contractSize} characters: split it` };
    }
    if (path.length > LIMITS.contractDepth)
      return here(`it is nested past the limit of ${LIMITS.contractDepth} levels`);
    if (!isJson(value)) return here(`${String(value).slice(0, 80)} is not a JSON value: write it as a string`);
    if (typeof value !== "object" || value === null) return undefined;
    for (const [key, field] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (field === undefined && typeof key === "string") continue;
      size += typeof key === "string" ? key.length : 0;
      path.push(key);
      const problem = visit(field);
      if (problem) return problem;
      path.pop();
    }
    return undefined;
  };
  return contract === undefined ? undefined : visit(contract);
}

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  return /^\[object (String|Boolean|Null|Array|Object)\]$/.test(Object.prototype.toString.call(value));
}
