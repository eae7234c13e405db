import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { expect, onTestFinished, test, vi } from "vitest";
import { runHarness } from "../src";
import { projectWith, resultIn, writing } from "./existing-project";
import { CONTRACT, COUNT, git, LIST, notesRun, notesServer, POST, scratch } from "./notes-app";

const RESTART = { do: "restartApp" };
const contract = {
  criteria: [
    ...CONTRACT.criteria,
    { id: "counts", description: "A count survives.", checks: [{ steps: [POST, RESTART, COUNT] }] },
  ],
};
const server = (change = (source) => source) => ({ "server.cjs": change(notesServer({ counts: true })) });
const moved = (source) => source.replace("notes.json", "notes-2.json");
const followUp = (agent, rounds, base = notesServer()) =>
  runHarness(notesRun({ agent, contract, workspace: projectWith({ "server.cjs": base }), limits: { rounds } }));

test("notes that the old code stored must be there under the new, and a new feature's check is not held to it", {
  timeout: 120_000,
}, async () => {
  const agent = fakeAgent({ build: writing(server(moved), server()) });
  const result = await followUp(agent, 2);

  expect(resultIn(result, 1, "upgrade").feedback).toMatch(/^"keeps" passes on empty data.*step 3 \(request\)/s);
  expect(agent.calls[1].prompt).toContain("Leave the migrations that were there");
  expect(resultIn(result, 2, "upgrade").feedback).toContain("ended on the new: 2.");
  expect(result.status).toBe("passed");
});

test("a check that fails on the old code by itself says nothing of the upgrade", async () => {
  const result = await followUp(
    fakeAgent({ build: writing(server()) }),
    1,
    notesServer({ persists: false }).replace("fs.writeFileSync", "void "),
  );
  expect(resultIn(result, 1, "upgrade")).toMatchObject({
    status: "passed",
    feedback: expect.stringContaining("new: 0."),
  });
});

test("data in the app's own folder comes along", async () => {
  const inFolder = (source) => source.replace("process.env.DATA_DIR", '"."');
  const result = await followUp(fakeAgent({ build: writing(server(inFolder)) }), 1, inFolder(notesServer()));
  expect(resultIn(result, 1, "upgrade")).toMatchObject({
    status: "passed",
    feedback: expect.stringContaining("new: 2."),
  });
});

test("new code that dies on the old data fails, until the evaluator gives that data up", async () => {
  const wrapped = (source) =>
    source
      .replace('"utf8"))', '"utf8")).all.slice()')
      .replace("JSON.stringify(notes)", "JSON.stringify({ all: notes })");
  const disputes = [{ id: "upgrade", reason: "The brief says to start afresh." }];
  const agent = fakeAgent({
    build: writing({ ...server(wrapped), disputes }),
    rule: () => ({ rulings: [{ id: "upgrade", upheld: true, reason: "So it does." }] }),
  });
  const result = await followUp(agent, 1);

  expect(agent.calls[1].prompt).toContain("does not start on the old code's data: TypeError");
  expect(result.status).toBe("passed");
});

test("a new check may lean on what only the new seed adds", { timeout: 120_000 }, async () => {
  const workspace = projectWith({ "server.cjs": notesServer(), "seed.json": "[]" });
  const steps = [{ do: "request", path: "/notes", expect: { json: { "$[0].text": "Welcome" } } }];
  const result = await runHarness(
    notesRun({
      workspace,
      agent: fakeAgent({ build: writing({ "seed.json": '[{ "text": "Welcome" }]' }) }),
      contract: { criteria: [{ id: "welcomes", description: "It has a first note.", checks: [{ steps }] }] },
      app: { start: "node server.cjs", seed: 'cp seed.json "$DATA_DIR/notes.json"' },
      limits: { rounds: 1 },
    }),
  );
  expect(resultIn(result, 1, "upgrade").status).toBe("passed");
});

/** A Python that has Django. */
const python = process.env.SPARLOOP_TEST_PYTHON;

const MODELS = "from django.db import models\n\nclass Note(models.Model):\n    text = models.TextField()\n";
const URLS = `import json
from django.http import JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from notes.models import Note

@csrf_exempt
def notes(request):
    if request.method == "POST":
        return JsonResponse({"id": Note.objects.create(**json.loads(request.body)).id}, status=201)
    return JsonResponse(list(Note.objects.filter(text__contains=request.GET["q"]).values()), safe=False)

urlpatterns = [path("notes", notes)]
`;

test.skipIf(!python && process.env.SPARLOOP_TEST_ALL !== "1")(
  "in a Django project, an edited migration fails and an added one passes, though no check restarts the app",
  { timeout: 240_000 },
  async () => {
    vi.stubEnv("PATH", dirname(python) + delimiter + process.env.PATH);
    onTestFinished(() => void vi.unstubAllEnvs());
    const generated = scratch();
    const run = (dir, ...args) => execFileSync(python, ["-B", ...args], { cwd: dir });
    const read = (dir, path) => readFileSync(join(dir, path), "utf8");
    run(generated, "-m", "django", "startproject", "site_config", ".");
    const workspace = projectWith({
      "manage.py": read(generated, "manage.py"),
      "site_config/settings.py": `${read(generated, "site_config/settings.py")}\nINSTALLED_APPS = ["notes"]\nMIDDLEWARE = TEMPLATES = []\n`,
      "site_config/wsgi.py": read(generated, "site_config/wsgi.py"),
      "site_config/urls.py": URLS,
      "notes/__init__.py": "",
      "notes/models.py": MODELS,
      ".gitignore": "db.sqlite3\n",
    });
    run(workspace, "manage.py", "makemigrations", "notes");
    git(workspace, "add", "-A");
    git(workspace, "commit", "-qm", "Migrate");

    const FIRST = "notes/migrations/0001_initial.py";
    const field = "models.BooleanField(default=False)";
    const first = read(workspace, FIRST);
    const second = `from django.db import migrations, models\n\nclass Migration(migrations.Migration):\n    dependencies = [("notes", "0001_initial")]\n    operations = [migrations.AddField("note", "pinned", ${field})]\n`;
    const build = writing(
      {
        "notes/models.py": `${MODELS}    pinned = ${field}\n`,
        [FIRST]: first.replace("fields=[", `fields=[("pinned", ${field}),`),
      },
      { [FIRST]: first, "notes/migrations/0002_pinned.py": second },
    );
    const steps = [POST, { ...LIST, expect: { json: { "$[0].pinned": false } } }];
    const result = await runHarness(
      notesRun({
        workspace,
        agent: fakeAgent({ build }),
        contract: { criteria: [{ id: "pins", description: "A note can be pinned.", checks: [{ steps }] }] },
        app: { install: "python manage.py migrate", start: "python manage.py runserver --noreload $PORT" },
        limits: { rounds: 2 },
      }),
    );

    expect(resultIn(result, 1, "pins").status).toBe("passed");
    expect(resultIn(result, 1, "upgrade")).toMatchObject({
      status: "failed",
      feedback: expect.stringContaining("no column named pinned"),
    });
    expect(resultIn(result, 2, "upgrade").status).toBe("passed");
  },
);
