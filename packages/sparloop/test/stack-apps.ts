// The least app that follows each stack's guidance, as files by their paths.

const manifest = (fields) => JSON.stringify({ private: true, type: "module", ...fields });

export const STATIC_APP = {
  "package.json": manifest({
    scripts: { start: "sirv public --dev --host 127.0.0.1 --port $PORT" },
    dependencies: { "sirv-cli": "3" },
  }),
  "public/index.html": "<h1>Hello</h1>",
};

export const NODE_APP = {
  "package.json": manifest({
    scripts: { start: "node server.js", test: "node --test", build: "mkdir -p dist && cp page.html dist/index.html" },
    dependencies: { express: "5", libsql: "0.5" },
  }),
  ".gitignore": "dist\n",
  "page.html": "First draft",
  "notes.js": `import Database from "libsql";
export function openNotes(file) {
  const db = new Database(file);
  db.exec("create table if not exists notes (text text)");
  return {
    add: (text) => db.prepare("insert into notes values (?)").run([text]),
    list: () => db.prepare("select text from notes").all([]),
  };
}`,
  "notes.test.js": `import assert from "node:assert";
import test from "node:test";
import { openNotes } from "./notes.js";
test("starts empty", () => assert.deepEqual(openNotes(":memory:").list(), []));`,
  "server.js": `import express from "express";
import { openNotes } from "./notes.js";
const notes = openNotes(process.env.DATA_DIR + "/app.db");
express()
  .use(express.static("dist"), express.json())
  .get("/api/notes", (_request, response) => response.json(notes.list()))
  .post("/api/notes", (request, response) => response.status(201).json(notes.add(request.body.text)))
  .listen(process.env.PORT);`,
};

export const POSTGRES_APP = {
  ".gitignore": "dist\n",
  "web/package.json": manifest({ scripts: { build: "vite build" }, dependencies: { vite: "8" } }),
  "web/vite.config.ts":
    'export default { server: { proxy: { "/api": process.env.API_URL ?? "http://127.0.0.1:8000" } } };',
  "web/index.html": "<h1>Hello</h1>",
  "api/requirements.txt": "fastapi\nuvicorn\npytest\nhttpx\npsycopg[binary]\n",
  "api/main.py": `import os
from contextlib import asynccontextmanager

import psycopg
from fastapi import FastAPI
from pydantic import BaseModel

class Note(BaseModel):
    text: str

def query(sql, *params):
    with psycopg.connect(os.environ["DATABASE_URL"]) as db:
        cursor = db.execute(sql, params)
        return cursor.description and cursor.fetchall()

@asynccontextmanager
async def lifespan(_):
    query("create table if not exists notes (text text)")
    yield

app = FastAPI(lifespan=lifespan)

@app.get("/api/notes")
def notes() -> list[Note]:
    return [Note(text=text) for (text,) in query("select text from notes")]

@app.post("/api/notes", status_code=201)
def add(note: Note) -> Note:
    query("insert into notes values (%s)", note.text)
    return note
`,
  "api/tests/test_notes.py": `from fastapi.testclient import TestClient
from main import app, query

def test_starts_empty(monkeypatch):
    query("create schema empty")
    monkeypatch.setenv("PGOPTIONS", "-c search_path=empty")
    with TestClient(app) as client:
        assert client.get("/api/notes").json() == []
`,
};
