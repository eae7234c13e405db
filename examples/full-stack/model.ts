import type { Criterion, Step } from "sparloop";
import { type FakeAgent, fakeAgent } from "sparloop/testing";
import { writeFolder } from "../shared/files";
import { inTurn } from "../shared/in-turn";

const plan = {
  title: "Reading list",
  text: "One page that lists books, at /. They are also at /api/books, and in the table books.",
  features: [
    { id: "add", title: "Adding", description: "A book is added by its title. An empty title gets 422." },
    { id: "finish", title: "Finishing", description: "A book can be ticked as finished." },
  ],
  sprints: [
    { title: "The list", goal: "Books can be added, and are kept.", features: ["add"] },
    { title: "Finishing", goal: "Books can be marked as finished.", features: ["finish"] },
  ],
  stack: "react-fastapi",
};

const TITLE = "Emma {{unique}}";
const addBook: Step[] = [
  { do: "goto", path: "/" },
  { do: "fill", target: { label: "Title" }, value: TITLE },
  { do: "click", target: { role: "button", name: "Add book" } },
  { do: "expect", target: { role: "listitem", hasText: TITLE }, count: 1 },
];

/** One record, followed through the page, the API and the database. */
const keepBook: Criterion = {
  id: "keep-book",
  description: "A book that is added on the page is in the API and the database, also after a restart.",
  features: ["add"],
  checks: [
    {
      steps: [
        { do: "use", flow: "addBook" },
        {
          do: "request",
          path: "/api/books?q={{unique}}",
          expect: { json: { "$[0].title": TITLE } },
          save: { id: "$[0].id" },
        },
        { do: "restartApp" },
        {
          do: "sql",
          query: "select title from books where id = ?",
          params: ["{{id}}"],
          expect: { json: { $: [{ title: TITLE }] } },
        },
      ],
    },
  ],
};

const finishBook: Criterion = {
  id: "finish-book",
  description: "A book that is ticked is still ticked after a reload.",
  features: ["finish"],
  checks: [
    {
      steps: [
        { do: "use", flow: "addBook" },
        { do: "click", target: { role: "checkbox", name: TITLE }, timeoutMs: 2000 },
        { do: "reload" },
        { do: "expect", target: { role: "checkbox", name: TITLE }, checked: true },
      ],
    },
  ],
};

const emptyTitle = { do: "request", method: "POST", path: "/api/books", json: { title: "" }, expect: { status: 422 } };

/** The replies that a model would give. They go through the real tools, and none of them decides a result. */
export function scriptedModel(): FakeAgent {
  return fakeAgent({
    plan: () => plan,
    propose: inTurn(
      () => ({ flows: { addBook }, criteria: [keepBook] }),
      () => ({ criteria: [finishBook] }),
    ),
    review: inTurn(
      async (_task, call) => {
        await call("add_hidden_checks", { id: "keep-book", checks: [{ steps: [emptyTitle] }] });
        return { agreed: true };
      },
      () => ({ agreed: true }),
    ),
    build: inTurn(
      async (_task, call) => {
        await writeFolder(call, new URL("app/sprint-1", import.meta.url));
        return { summary: "Books can be added and listed." };
      },
      async (_task, call) => {
        await writeFolder(call, new URL("app/sprint-2", import.meta.url));
        const edit = (path: string, old: string, text: string) => call("edit", { path, old, new: text });
        await edit("api/main.py", "from database", "import finishing\nfrom database");
        await edit("api/main.py", "=lifespan)", "=lifespan)\napp.include_router(finishing.router)");
        await edit("api/main.py", "id: int", "id: int\n    finished: bool");
        await edit("api/database.py", "not null", "not null, finished integer not null default 0");
        // The slip: it gets the new column into an old database, and loses every book at every start.
        await edit("api/database.py", "create table", "drop table if exists books;\ncreate table");
        return { summary: "Books can be finished, and everything works." };
      },
      async (_task, call) => {
        await call("edit", { path: "api/database.py", old: "drop table if exists books;\n", new: "" });
        return { summary: "The table is no longer dropped at every start." };
      },
    ),
  });
}
