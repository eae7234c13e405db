/** The line with the bug: it finds an item by its row, which is another item's place once some rows are hidden. */
export const BUG = "const { id } = items[row];";
/** What the second round puts in its place. */
export const MEND = "const { id } = item;";

const server = `import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const file = \`\${process.env.DATA_DIR ?? "."}/items.json\`;
const items = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
const page = readFileSync(new URL("index.html", import.meta.url));

createServer(async (request, response) => {
  const send = (status, body) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  const save = (status, item) => {
    writeFileSync(file, JSON.stringify(items));
    send(status, item);
  };
  const route = \`\${request.method} \${request.url}\`;
  if (route === "GET /") return response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  if (route === "GET /api/items") return send(200, items);

  const body = await json(request).catch(() => ({}));
  if (route === "POST /api/items") {
    const name = String(body?.name ?? "").trim();
    if (!name) return send(400, { error: "An item needs a name." });
    items.push({ id: items.length + 1, name, packed: false });
    return save(201, items.at(-1));
  }
  const item = items.find(({ id }) => route === \`PATCH /api/items/\${id}\`);
  if (!item) return send(404, { error: "There is nothing here." });
  item.packed = body?.packed === true;
  save(200, item);
}).listen(process.env.PORT ?? 3000, "127.0.0.1");
`;

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Packing list</title>
<style>
  body { margin: 0; padding: 2rem 1rem; background: #23403a; color: #2a2118; font: 1.15rem/1.5 Georgia, serif; }
  main { max-width: 26rem; margin: auto; padding: 4rem 1.5rem 2rem; clip-path: polygon(3rem 0, calc(100% - 3rem) 0, 100% 3rem, 100% 100%, 0 100%, 0 3rem);
    background: radial-gradient(circle at 50% 2rem, #23403a .55rem, #a8432b .6rem 1rem, #ecd9ae 1.05rem); }
  h1 { margin: 0 0 1rem; font-size: 1.5rem; letter-spacing: .15em; text-align: center; text-transform: uppercase; }
  form { display: flex; gap: .6rem; align-items: baseline; margin-bottom: 1rem; }
  input, button { font: inherit; color: inherit; accent-color: #a8432b; }
  #name { flex: 1; min-width: 0; border: 0; border-bottom: 2px solid; background: none; }
  button { padding: .2rem .9rem; border: 0; background: #a8432b; color: #fff; cursor: pointer; }
  ul { padding: 0; list-style: none; }
  li { padding: .4rem 0; border-top: 1px dashed #8b7650; overflow-wrap: anywhere; }
  li label:has(:checked) { text-decoration: line-through; }
</style>
<main>
  <h1>Packing list</h1>
  <form><label for="name">Item</label><input id="name" required autocomplete="off"><button>Add</button></form>
  <label><input type="checkbox" id="hide"> Hide what is packed</label>
  <ul></ul>
</main>
<script type="module">
  const [form, name, hide, list] = ["form", "#name", "#hide", "ul"].map((selector) => document.querySelector(selector));
  let items = [];

  async function load() {
    items = await (await fetch("/api/items")).json();
    draw();
  }

  function draw() {
    const shown = items.filter(({ packed }) => !(hide.checked && packed));
    list.replaceChildren(...shown.map((item, row) => {
      const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: item.packed });
      box.onchange = async () => {
        ${BUG}
        await fetch(\`/api/items/\${id}\`, { method: "PATCH", body: JSON.stringify({ packed: box.checked }) });
        await load();
      };
      const line = document.createElement("li");
      line.appendChild(document.createElement("label")).append(box, " ", item.name);
      return line;
    }));
  }

  hide.onchange = draw;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const body = JSON.stringify({ name: name.value });
    form.reset();
    await fetch("/api/items", { method: "POST", body });
    await load();
  };
  await load();
</script>
</html>
`;

/** The demo's app as its first round writes it. */
export const FILES = { "server.mjs": server, "index.html": page };
