import { runInNewContext } from "node:vm";
import { type AuditReport, clip, messageOf } from "@sparloop/core";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parse } from "yaml";
import { z } from "zod";

const VALIDATION_MS = 2000;
const MAX_ERRORS_AN_ANSWER = 10;
const METHODS = ["get", "put", "post", "delete", "patch"] as const;

/** An answer of the app. */
export interface SeenResponse {
  method: string;
  url: string;
  status: number;
  contentType: string;
  text: string;
}

/** Holds answers against one document. */
interface Validator {
  /** The paths that can be asked for with no parameter. */
  plainGets: string[];
  /** What is wrong with an answer, or undefined if the document does not have its operation. */
  validate(response: SeenResponse): AuditReport["problems"] | undefined;
}

const parameters = z.array(z.object({ required: z.boolean().optional(), $ref: z.string().optional() })).default([]);
const responseSchema = z.object({
  $ref: z.string().optional(),
  content: z.record(z.string(), z.object({ schema: z.unknown().optional() }).nullable()).default({}),
});
const operation = z.object({ parameters, responses: z.record(z.string(), responseSchema).default({}) }).optional();
const pathSchema = z.object({
  parameters,
  get: operation,
  put: operation,
  post: operation,
  delete: operation,
  patch: operation,
});
const documentSchema = z.object({
  openapi: z.coerce.string().startsWith("3"),
  servers: z.array(z.object({ url: z.string() })).default([]),
  paths: z.record(z.string(), pathSchema).default({}),
  components: z.object({ responses: z.record(z.string(), responseSchema).optional() }).default({}),
});
type Document = z.infer<typeof documentSchema>;

/** Reads an OpenAPI 3.0 or 3.1 document, in JSON or YAML. A `$ref` to another document is never fetched. */
export function createValidator(text: string): Validator {
  const raw: unknown = JSON.parse(JSON.stringify(parse(text, { logLevel: "error" }) ?? null), upgradeSchema);
  const { data: document, error } = documentSchema.safeParse(raw);
  if (!document) throw new Error(clip(z.prettifyError(error), 500));

  const ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    validateFormats: false,
    validateSchema: false,
    logger: false,
  });
  ajv.addSchema(raw as object, "openapi");
  // Only the path of the server is used: its host is where the app is deployed, not where it is being evaluated.
  const base = (document.servers[0]?.url ?? "").replace(/^(\w+:)?\/\/[^/]*/, "").replace(/\/$/, "");
  const literalFirst = Object.keys(document.paths).sort((a, b) => a.split("{").length - b.split("{").length);

  return {
    plainGets: Object.entries(document.paths)
      .filter(([path, { get }]) => get && !path.includes("{"))
      .filter(
        ([, item]) => ![...item.parameters, ...(item.get?.parameters ?? [])].some((one) => one.required || one.$ref),
      )
      .map(([path]) => base + path),
    validate(response) {
      const method = METHODS.find((name) => name === response.method.toLowerCase());
      const { pathname } = new URL(response.url);
      const path = method && literalFirst.find((one) => document.paths[one]?.[method] && fits(base + one, pathname));
      if (!method || !path) return undefined;
      const where = `${method.toUpperCase()} ${path} answered ${response.status}`;
      // The generator reads this, so it quotes no URL or body: they may be a hidden check's.
      const faults = faultsOf(response, { document, ajv, path, method }).map((fault) => `${where}: ${fault}`);
      return faults.map((fault) => ({ key: fault, message: fault }));
    },
  };
}

interface Operation {
  document: Document;
  ajv: Ajv2020;
  path: string;
  method: (typeof METHODS)[number];
}

function faultsOf({ status, contentType, text }: SeenResponse, { document, ajv, path, method }: Operation): string[] {
  const responses = document.paths[path]?.[method]?.responses ?? {};
  const code = [String(status), `${Math.floor(status / 100)}XX`, "default"].find((one) => one in responses);
  // Frameworks leave most refusals and redirects out of the documents that they generate.
  if (!code) return status >= 300 && status < 500 ? [] : ["the document does not list this status"];

  const shared = responses[code]?.$ref?.match(/^#\/components\/responses\/(.+)$/)?.[1];
  const pointer = shared ? ["components", "responses", shared] : ["paths", path, method, "responses", code];
  const content = (shared ? document.components.responses?.[shared] : responses[code])?.content ?? {};
  const listed = Object.keys(content);
  if (listed.length === 0 || status === 204) return [];

  const type = bareType(contentType);
  const media = [type, type.replace(/\/.*/, "/*"), "*/*"]
    .map((wanted) => listed.find((one) => bareType(one) === wanted))
    .find(Boolean);
  // FastAPI gives every route that declares nothing an empty JSON schema, even one that serves a page or a file.
  if (listed.every((one) => JSON.stringify(content[one]?.schema) === "{}")) return [];
  if (!media) return [`the content type is ${type || "missing"}, and the document says ${listed.join(" or ")}`];
  if (!type.endsWith("json") || content[media]?.schema === undefined) return [];
  return bodyFaults(text, ajv, [...pointer, "content", media, "schema"]);
}

function bodyFaults(text: string, ajv: Ajv2020, pointer: string[]): string[] {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    return ["the body is not JSON"];
  }
  const parts = pointer.map((part) => encodeURIComponent(part.replaceAll("~", "~0").replaceAll("/", "~1")));
  try {
    // The timeout is what ends a `pattern` that backtracks without end.
    const validate = (): unknown => ajv.validate(`openapi#/${parts.join("/")}`, body);
    if (runInNewContext("validate()", { validate }, { timeout: VALIDATION_MS })) return [];
  } catch (error) {
    return [`its schema cannot be used (${messageOf(error).replace(/^Error: /, "")})`];
  }
  const faults = (ajv.errors ?? []).map(
    ({ instancePath, message }) =>
      `body${instancePath.replace(/\/\d+(?=\/|$)/g, "[*]").replaceAll("/", ".")} ${message}`,
  );
  return [...new Set(faults)].slice(0, MAX_ERRORS_AN_ANSWER);
}

function bareType(contentType: string): string {
  return contentType.replace(/;.*/, "").trim().toLowerCase();
}

function fits(template: string, pathname: string): boolean {
  const [wanted, given] = [template.split("/"), pathname.split("/")];
  return (
    wanted.length === given.length && wanted.every((part, at) => (part.includes("{") ? given[at] : part === given[at]))
  );
}

/** A reviver that rewrites the keywords in which OpenAPI 3.0 departs from JSON Schema. */
function upgradeSchema(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const schema = value as Record<string, unknown>;
  if (typeof schema.exclusiveMinimum === "boolean")
    schema.exclusiveMinimum = schema.exclusiveMinimum ? schema.minimum : undefined;
  if (typeof schema.exclusiveMaximum === "boolean")
    schema.exclusiveMaximum = schema.exclusiveMaximum ? schema.maximum : undefined;
  if (Array.isArray(schema.required)) {
    // A password is required in a request, and must not come back in a response.
    const properties = (schema.properties ?? {}) as Record<string, { writeOnly?: boolean } | undefined>;
    schema.required = schema.required.filter((name) => !properties[name]?.writeOnly);
  }
  if (typeof schema.nullable !== "boolean") return schema;
  const { nullable, ...rest } = schema;
  if (!nullable) return rest;
  return typeof rest.type === "string" && !rest.enum && !rest.allOf
    ? { ...rest, type: [rest.type, "null"] }
    : { anyOf: [{ type: "null" }, rest] };
}
