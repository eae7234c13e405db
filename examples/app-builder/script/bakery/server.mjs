import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const { DATA_DIR = ".", PORT = 3000 } = process.env;
const MENU = { "Rye loaf": 6.5, "Country sourdough": 7, "Cardamom bun": 3.2 };
const settings = JSON.parse(readFileSync("settings.json", "utf8"));
const file = join(DATA_DIR, "orders.json");
const orders = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];

const safe = (words) => words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const price = (amount) => settings.currency + amount.toFixed(2);
const bake = ([name, amount]) =>
  `<li><span>${name}</span>${price(amount)}<button name="bake" value="${name}" aria-label="Order ${name}">Order</button></li>`;

const page = () => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Tomorrow's bread</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><link rel="stylesheet" href="style.css">
<main>${existsSync("logo") ? '<img src="logo" alt="Our logo">' : ""}<h1>Tomorrow's bread</h1>
${settings.notices.map((notice) => `<p>${safe(notice)}</p>`).join("")}
<form method="post"><label>Your name <input name="name" required></label><ul>${Object.entries(MENU).map(bake).join("")}</ul></form>
<h2>On the shelf</h2>${orders.length === 0 ? "<p>No orders yet.</p>" : ""}
<ul>${orders.map((order) => `<li><span>${safe(order.name)}</span>${order.bake}</li>`).join("")}</ul>
${settings.total ? `<p><b>In all ${price(orders.reduce((sum, order) => sum + MENU[order.bake], 0))}</b></p>` : ""}</main>`;

createServer(async (request, response) => {
  const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
  if (request.url === "/style.css") return send("text/css", readFileSync("style.css"));
  if (request.url === "/logo" && existsSync("logo")) return send("image/png", readFileSync("logo"));
  if (request.method !== "POST") return send("text/html", page());
  const order = Object.fromEntries(new URLSearchParams(await text(request)));
  if (!order.name?.trim() || !Object.hasOwn(MENU, order.bake))
    return response.writeHead(400).end("Give a name and a bake.");
  orders.push(order);
  if (settings.saves) writeFileSync(file, JSON.stringify(orders));
  response.writeHead(303, { location: "/" }).end();
}).listen(PORT, "127.0.0.1");
