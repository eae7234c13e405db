// Each change is checked, made and saved without yielding, so no two requests interleave.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const file = `${process.env.DATA_DIR}/boards.json`;
const boards = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];

function save() {
  writeFileSync(`${file}.new`, JSON.stringify(boards));
  renameSync(`${file}.new`, file);
}

function find(items, id, what) {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new Error(`${what} not found`);
  return item;
}

function trimmed(value, what, max) {
  const text = String(value ?? "").trim();
  if (!text || [...text].length > max) throw new Error(`A ${what} has 1 to ${max} characters.`);
  return text;
}

function cardFields(input) {
  const points = Number(input.points);
  if (!Number.isInteger(points) || points < 0 || points > 20)
    throw new Error("Points are a whole number from 0 to 20.");
  return { title: trimmed(input.title, "title", 100), points };
}

const changes = {
  add(board, input) {
    board.cards.push({ id: randomUUID(), column: "todo", ...cardFields(input) });
  },
  edit(board, input) {
    Object.assign(find(board.cards, input.id, "Card"), cardFields(input));
  },
  remove(board, { id }) {
    board.cards = board.cards.filter((card) => card.id !== id);
  },
  move(board, { id, column, before }) {
    const card = find(board.cards, id, "Card");
    if (!["todo", "doing", "done"].includes(column)) throw new Error("Column not found");
    if (before === id) return;
    const others = board.cards.filter((other) => other !== card);
    const doing = others.filter((other) => other.column === "doing");
    if (column === "doing" && doing.length >= 3) throw new Error("Doing holds at most 3 cards.");
    const place = others.findIndex((other) => other.id === before);
    board.cards = others.toSpliced(place < 0 ? others.length : place, 0, { ...card, column });
  },
  clear(board) {
    board.cards = board.cards.filter((card) => card.column !== "done");
  },
};

function change(id, action, input) {
  if (!id) boards.push({ id: randomUUID(), name: trimmed(input.name, "name", 60), cards: [] });
  const board = id ? find(boards, id, "Board") : boards.at(-1);
  if (Object.hasOwn(changes, action)) changes[action](board, input);
  save();
  return board;
}

const FILES = [
  [/^\/$/, "home.html", "text/html"],
  [/^\/boards\/[^/]+$/, "board.html", "text/html"],
  [/^\/home\.js$/, "home.js", "text/javascript"],
  [/^\/board\.js$/, "board.js", "text/javascript"],
  [/^\/api\.js$/, "api.js", "text/javascript"],
  [/^\/style\.css$/, "style.css", "text/css"],
];

createServer(async (request, response) => {
  const [path] = request.url.split("?");
  const [, name, type] = FILES.find(([pattern]) => pattern.test(path)) ?? [];
  if (name) return response.writeHead(200, { "content-type": type }).end(readFileSync(`public/${name}`));
  const [isApi, id, action] = /^\/api\/boards(?:\/([^/]+))?(?:\/(\w+))?$/.exec(path) ?? [];
  if (!isApi) return response.writeHead(404).end("Not found");
  response.setHeader("content-type", "application/json").setHeader("cache-control", "no-store");
  try {
    if (request.method === "POST") response.end(JSON.stringify(change(id, action, await json(request))));
    else response.end(JSON.stringify(id ? find(boards, id, "Board") : boards));
  } catch (error) {
    response.writeHead(400).end(JSON.stringify({ error: error.message }));
  }
}).listen(process.env.PORT, "127.0.0.1");
