import { defineStep, SparloopError, type StepDefinition } from "@sparloop/core";
import { z } from "zod";
import { jsonExpectSchema, jsonMismatch, saveFromJson, saveSchema } from "../../checks/json-path";
import { asText, show } from "../../checks/values";
import { timeoutSchema } from "../../checks/waiting";
import { POSTGRES_SCHEME, queryPostgres } from "./postgres";
import { querySqlite } from "./sqlite";

const DEFAULT_TIMEOUT_MS = 10_000;
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|--[^\n]*|\/\*.*?\*\/|(?<open>['"]).*/gs;

/** PostgreSQL's and libsql's ways to files. Both run beside the source, which the judge may not see. */
const FILE_FUNCTION =
  /\bfsdir\b|\b(pg_read_(binary_)?file|pg_ls_dir|pg_stat_file|lo_import|readfile|writefile|sha3_query)["`\]]?\s*(\(|\/\*|--)/i;

const querySchema = z
  .string()
  .refine(onlyReads, "a query is one statement that only reads, such as a SELECT")
  .refine((query) => !FILE_FUNCTION.test(query), "a query reads the app's tables, and no other files");

/** Runs one read-only statement on `app.database`, for up to 10 s. `expect.json` and `save` see the array of rows. */
export const sqlStep: StepDefinition = defineStep({
  description:
    "{query, params?: [value], expect?: {json}, save?, timeoutMs? (10000)}. Runs one read-only statement on the app's " +
    'database. Placeholders are ? on SQLite and $1 on PostgreSQL. Paths start at the array of rows: {"$[0].title": "Soup"}.',
  input: z.strictObject({
    query: querySchema,
    params: z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).optional(),
    expect: z.strictObject({ json: jsonExpectSchema }).optional(),
    save: saveSchema.optional(),
    timeoutMs: timeoutSchema,
  }),
  needs: "database",
  writes: false,
  forJudge: true,
  embed: { query: embedInQuery },
  asserts: ({ expect }) => expect !== undefined,
  saves: ({ save }) => Object.keys(save ?? {}),
  async run({ query: text, params = [], expect, save, timeoutMs }, context) {
    const { database } = context.app;
    if (!database) {
      throw new SparloopError("misuse", "sql steps need app.database: a SQLite file, or a postgres:// URL.");
    }
    const query = { text, params, timeoutMs: timeoutMs || DEFAULT_TIMEOUT_MS, signal: context.signal };
    const ask = POSTGRES_SCHEME.test(database) ? queryPostgres : querySqlite;
    const { rows, failure } = await ask(database, query, context);
    if (!rows) return { failure };
    const observed = `${rows.length} ${rows.length === 1 ? "row" : "rows"}: ${show(rows, 2000)}`;
    const fault = jsonMismatch(expect?.json, rows) ?? saveFromJson(save, rows, context);
    return { observed, failure: fault && `${fault}\n${observed}` };
  },
});

/** The connection is what is read-only. This tells an author early, and keeps out ATTACH and VACUUM INTO, which make files. */
function onlyReads(query: string): boolean {
  const bare = query.replace(QUOTED_OR_COMMENT, " ");
  return /^[\s(]*(select|with|values|table|pragma|explain|show)\b/i.test(bare) && !/;\s*[^\s;]/.test(bare);
}

/** The quote that is open at the end of the start of a query. */
function sqlQuoteOpenAfter(start: string): string | undefined {
  return [...start.matchAll(QUOTED_OR_COMMENT)].at(-1)?.groups?.open;
}

/** Writes a variable's value into a query as a literal, or as part of the one that is open. */
function embedInQuery(value: unknown, { before }: { before: string }): string {
  const open = sqlQuoteOpenAfter(before);
  if (open) return asText(value).replaceAll(open, open + open);
  if (typeof value === "number") return value < 0 ? `(${value})` : String(value);
  return value === null || typeof value === "boolean" ? String(value) : `'${asText(value).replaceAll("'", "''")}'`;
}
