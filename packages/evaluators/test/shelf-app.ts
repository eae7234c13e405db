import { createRequire } from "node:module";

/** The app's one page. */
export const SHELF_PAGE = `<!doctype html><title>Shelf</title><h1 style="font-weight: 700">Shelf</h1>
<form><label>Title <input name="title"></label><button>Save</button></form>
<button onclick="said.textContent = confirm('Sure?')">Save all</button>
<ul></ul><output id="said"></output><a href="/about">About</a>
<label>Colour <select><option>Blue<option value="r">Red</select></label><label><input type="checkbox"> Pin</label>
<label>Import <input type="file" hidden onchange="files[0].text().then((text) => (said.textContent = text))"></label>
<p draggable="true" onmouseenter="title = 'seen'" ondblclick="said.textContent = 'twice'">Card</p>
<p data-testid="bin" ondragover="return false" ondrop="said.textContent = 'dropped'">Bin</p>
<a href="data:text/csv,a%2Cb%0D%0A1%2C2%0D%0A" download="notes.csv">Export</a><time></time>
<b onclick="navigator.clipboard.writeText('a').then(() => (said.textContent = 'copied'))">Copy</b>
<label>Photo <input type="file" onchange="files[0].arrayBuffer().then((bytes) => (said.textContent = new Uint8Array(bytes)))"></label>
<style>@media (prefers-color-scheme: dark) and (prefers-reduced-motion) { h1 { color: red } }</style>
<script>
  setInterval(() => (document.querySelector("time").textContent = new Date()), 60000);
  const list = async () => document.querySelector("ul").replaceChildren(...(await (await fetch("/api/notes")).json()).map(({ title }) => {
    const item = document.createElement("li");
    item.textContent = item.dataset.title = title;
    return item;
  }));
  document.forms[0].onsubmit = async (event) => {
    event.preventDefault();
    await fetch("/api/notes", { method: "POST", body: JSON.stringify({ title: event.target.elements.title.value }) })
      .catch(() => (said.textContent = "lost, online: " + navigator.onLine));
    list().catch(() => {});
  };
  setTimeout(list, 300);
</script>`;

const SERVER = `
const Database = require(${JSON.stringify(createRequire(import.meta.url).resolve("libsql"))});
const faults = process.env.FAULTS ?? "";
const db = new Database(faults.includes("forgets") ? ":memory:" : process.env.DB);
db.exec("CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY, owner TEXT, title TEXT)");
require("node:http").createServer(async (request, response) => {
  const url = new URL(request.url, "http://localhost");
  const body = await require("node:stream/consumers").text(request);
  const owner = faults.includes("leaks") ? "" : (request.headers.cookie ?? "");
  const send = (status, json, headers) => response.writeHead(status, headers).end(JSON.stringify(json));
  if (url.pathname === "/login") return send(303, {}, { "set-cookie": "name=" + url.searchParams.get("name"), location: "/" });
  if (url.pathname === "/about") return response.writeHead(200, { "content-type": "text/html" }).end("<h1>About</h1>");
  if (url.pathname !== "/api/notes") return response.writeHead(200, { "content-type": "text/html" }).end(${JSON.stringify(SHELF_PAGE)});
  const notes = db.prepare("SELECT id, title FROM notes WHERE owner = ?").all([owner]);
  if (request.method === "GET") return send(200, notes.filter(({ title }) => title.includes(url.searchParams.get("q") ?? "")));
  const { title } = JSON.parse(body);
  const raced = faults.includes("races") && !require("node:fs").existsSync("raced");
  if (notes.some((note) => note.title === title)) {
    if (!raced) return send(409, {});
    require("node:fs").writeFileSync("raced", "");
  }
  send(201, { id: db.prepare("INSERT INTO notes (owner, title) VALUES (?, ?)").run([owner, title]).lastInsertRowid, title });
}).listen(process.env.PORT, "127.0.0.1");`;

/**
 * The files of an app with a page, accounts, a database and a command-line tool. `FAULTS` in its environment breaks it:
 * it `forgets` on a restart, `leaks` notes between users, or `races` once.
 */
export const SHELF_APP = {
  "server.cjs": SERVER,
  "copy.cjs": 'require("node:fs").copyFileSync(process.argv[2], process.argv[3])',
};
