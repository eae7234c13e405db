import { UNFIT } from "../../checks/matcher";

/** The part of the support file that writes variables into text, and holds values against matchers. */
export const VALUES = String.raw`
// Variables. Each function writes a value into one kind of text, so that it stays a value.

export const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
export const inUrl = (value) => encodeURIComponent(text(value));
export const inQueryString = (value) => text(value).replace(/[^=&]+/g, encodeURIComponent);
export const inRegExp = (value) => text(value).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
export const inCss = (value) =>
  text(value).replace(/[^\w\u0080-\uffff-]/g, (character) => "\\" + character.charCodeAt(0).toString(16) + " ");
export const inJsonPath = (value, quote) => {
  const escaped = JSON.stringify(text(value)).slice(1, -1);
  return quote === '"' ? escaped : escaped.replaceAll('\\"', '"').replaceAll("'", "\\'");
};
/** Reads {{name.field}}. One that is missing must not go on as "undefined", which no page and no route has. */
export const fieldOf = (value, ...names) =>
  names.reduce((owner, name) => {
    if (typeof owner === "object" && owner !== null && Object.hasOwn(owner, name)) return owner[name];
    throw new Error(JSON.stringify(owner) + " has no field " + JSON.stringify(name));
  }, value);

// Matchers. A plain value means deep equality, and an object holds conditions.

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** The conditions that no array, or no object, can meet. Denying one of them could never fail, so it always does. */
const UNFIT = ${JSON.stringify(UNFIT)};

/** With "textual", for what can only be text or only a number, such as a header or a status, 3 and "3" are equal. */
function holds(matcher, actual, textual = false) {
  const conditions = Object.entries(isRecord(matcher) ? matcher : { equals: matcher });
  if (actual === undefined) return conditions.every(([name, operand]) => name === "exists" && operand === false);
  const key = (value) =>
    JSON.stringify(value, (_, part) => {
      if (isRecord(part)) return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
      return textual && ["number", "boolean"].includes(typeof part) ? String(part) : part;
    });
  const [isText, isList] = [typeof actual === "string", Array.isArray(actual)];
  const number = textual && isText && actual.trim() ? Number(actual) : actual;
  const unfit = isList ? UNFIT.array : isRecord(actual) ? UNFIT.object : [];
  const tests = {
    equals: (value) => key(value) === key(actual),
    contains: (part) =>
      isList ? actual.map(key).includes(key(part)) : isText && typeof part !== "object" && actual.includes(part),
    matches: (pattern) => isText && new RegExp(pattern).test(actual),
    gte: (bound) => typeof number === "number" && number >= bound,
    lte: (bound) => typeof number === "number" && number <= bound,
    length: (length) => (isText || isList) && holds(length, actual.length),
    oneOf: (options) => options.map(key).includes(key(actual)),
    exists: (exists) => exists,
    subset: (fields) =>
      isRecord(actual) &&
      Object.entries(fields).every(([name, field]) => holds(isRecord(field) ? { subset: field } : field, actual[name])),
    sameMembers: (members) => isList && members.map(key).sort().join() === actual.map(key).sort().join(),
    not: (other) => !unfit.some((name) => isRecord(other) && name in other) && !holds(other, actual, textual),
  };
  return conditions.every(([name, operand]) => tests[name](operand));
}

function match(what, matcher, actual, textual) {
  if (matcher === undefined || holds(matcher, actual, textual)) return;
  const seen = JSON.stringify(actual)?.slice(0, 500) ?? "nothing";
  throw new Error(what + ": expected " + JSON.stringify(matcher) + ", saw " + seen);
}

/** The last line break of an output may be written out or left off. */
function matchOutput(what, matcher, output) {
  match(what, matcher, /\\n\$?"/.test(JSON.stringify(matcher)) ? output : output?.replace(/\r?\n$/, ""), true);
}

/** Repeats an attempt until it does not throw, and throws its last error once the time is over. */
async function eventually(attempt, timeoutMs = 5000) {
  for (const deadline = Date.now() + timeoutMs; ; await delay(50)) {
    const last = Date.now() >= deadline;
    try {
      return await attempt();
    } catch (error) {
      if (last) throw error;
    }
  }
}
`;

/** The part that reads JSON by path. */
export const JSON_PATHS = `
/** Holds a document against { path: matcher }, and then saves { variable: path }. */
function checkJson(document, expected = {}, save = {}, vars) {
  const select = (path) => {
    const query = compile(path);
    const values = query.query(document).values();
    return { found: values.length > 0, value: query.singularQuery() ? values[0] : values };
  };
  for (const [path, matcher] of Object.entries(expected)) match(path, matcher, select(path).value);
  for (const [name, path] of Object.entries(save)) {
    const { found, value } = select(path);
    if (!found) throw new Error("there is nothing at " + path + " to save as " + name);
    vars[name] = value;
  }
}
`;
