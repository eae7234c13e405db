import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { env } from "node:process";
import { text } from "node:stream/consumers";

const book = `${env.DATA_DIR}/guests.jsonl`;
const outbox = `${env.DATA_DIR}/outbox.txt`;
const guests = () => (existsSync(book) ? readFileSync(book, "utf8").trim().split("\n").map(JSON.parse) : []);
const asText = (name) => name.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const page = () => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Guestbook</title>
<form method="post"><label>Name <input name="name"></label> <button>Sign</button></form>
<ul>${guests()
  .map((name) => `<li>${asText(name)}</li>`)
  .join("")}</ul>`;

createServer(async (request, response) => {
  if (request.method !== "POST") return response.writeHead(200, { "content-type": "text/html" }).end(page());
  const name = new URLSearchParams(await text(request)).get("name") ?? "";
  appendFileSync(book, `${JSON.stringify(name)}\n`);
  appendFileSync(outbox, `To the host: ${name} has signed.\n`);
  response.writeHead(303, { location: "/" }).end();
}).listen(env.PORT, "127.0.0.1");
