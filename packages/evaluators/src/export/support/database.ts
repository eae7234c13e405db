import { POSTGRES_SCHEME } from "../../code/sql/postgres";

/** The part of the support file with `sql`. */
export const DATABASE = `
// The app's database, read-only.

export const inSql = (value, quote) => {
  if (quote) return text(value).replaceAll(quote, quote + quote);
  return typeof value === "string" ? "'" + inSql(value, "'") + "'" : isRecord(value) || Array.isArray(value) ? inSql(text(value)) : "(" + value + ")";
};

const POSTGRES = ${POSTGRES_SCHEME};
const wholeNumber = (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : String(value));

async function querySqlite(file, query, params) {
  const { default: Database } = await import("libsql");
  const database = new Database(pathToFileURL(file).href + "?mode=ro", { timeout: 5000 });
  const values = params.map((value) => (typeof value === "boolean" || Number.isSafeInteger(value) ? BigInt(value) : value));
  const plain = (_, value) =>
    typeof value === "bigint" ? wholeNumber(value) : value instanceof ArrayBuffer ? Buffer.from(value).toString("hex") : value;
  try {
    return JSON.stringify(database.prepare(query).safeIntegers(true).all(values), plain);
  } finally {
    database.close();
  }
}

async function queryPostgres(url, query, params) {
  const { default: pg } = await import("pg");
  const client = new pg.Client(url);
  const { BYTEA, DATE, INT8, NUMERIC, TIMESTAMP } = pg.types.builtins;
  const parsers = [[BYTEA, (hex) => hex.slice(2)], [DATE, String], [INT8, wholeNumber], [NUMERIC, Number], [TIMESTAMP, String]];
  for (const [type, parser] of parsers) client.setTypeParser(type, parser);
  await client.connect();
  try {
    await client.query("BEGIN READ ONLY");
    return JSON.stringify((await client.query({ text: query, values: params, queryMode: "extended" })).rows);
  } finally {
    await client.end();
  }
}

function databaseSteps({ app: { database, root }, vars }) {
  return {
    async sql(query, { params = [], expect, save } = {}) {
      if (!database) throw new Error("Set APP_DATABASE, or give app.database in playwright.config.js.");
      const rows = POSTGRES.test(database) ? queryPostgres(database, query, params) : querySqlite(resolve(root, database), query, params);
      checkJson(JSON.parse(await rows), expect?.json, save, vars);
    },
  };
}
`;
