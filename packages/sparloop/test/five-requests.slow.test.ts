import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { expect, onTestFinished, test, vi } from "vitest";
import { accept, runHarness, verify } from "../src";
import { resultIn } from "./existing-project";
import { git, LIST, POST, scratch } from "./notes-app";
import { planOf, shopRun } from "./shop";

/** A Python that has Django. */
const python = process.env.SPARLOOP_TEST_PYTHON;

const MODELS = "from django.db import models\n\nclass Note(models.Model):\n    text = models.TextField()\n";
const URLS = `import json
from django.http import JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from notes.models import Note

def found(request):
    return Note.objects.filter(text__contains=request.GET["q"])

@csrf_exempt
def notes(request):
    if request.method == "POST":
        return JsonResponse({"id": Note.objects.create(**json.loads(request.body)).id}, status=201)
    return JsonResponse(list(found(request).values()), safe=False)

urlpatterns = [path("notes", notes)]
`;
const APP = { start: "python manage.py migrate && python manage.py runserver --noreload $PORT" };
const FIELD = "models.BooleanField(default=False)";

const criterion = (id, ...steps) => ({ id, description: `It has ${id}.`, features: [id], checks: [{ steps }] });
const asks = (path, json) => ({ do: "request", path: `${path}?q={{unique}}`, expect: { json } });
const route = (path, answer) =>
  `echo 'urlpatterns.append(path("${path}", lambda request: JsonResponse(${answer})))' >> config/urls.py`;

/** An agent that plans one feature, proves it with these steps, and runs one of these commands in each round. */
function request(id, steps, commands, handlers = {}) {
  return fakeAgent({
    plan: () => planOf(id, { app: APP }),
    propose: () => ({ criteria: [criterion(id, ...steps)] }),
    review: () => ({ agreed: true }),
    build: async (_task, call) => ({ summary: await call("bash", { command: commands.shift() }) }),
    ...handlers,
  });
}

test.skipIf(!python && process.env.SPARLOOP_TEST_ALL !== "1")(
  "one Django app goes through five requests, and each is guarded by all before it",
  { timeout: 600_000 },
  async () => {
    vi.stubEnv("PATH", dirname(python) + delimiter + process.env.PATH);
    onTestFinished(() => void vi.unstubAllEnvs());

    const origin = scratch();
    const start = `python -m django startproject config . && mkdir notes && touch notes/__init__.py
printf 'INSTALLED_APPS = ["notes"]\\nMIDDLEWARE = TEMPLATES = []\\n' >> config/settings.py
echo db.sqlite3 > .gitignore; echo '${MODELS}' > notes/models.py; echo '${URLS}' > config/urls.py
python manage.py makemigrations notes`;
    const first = await runHarness(shopRun(origin, request("notes", [POST, LIST], [start]), { app: APP }));
    expect(first.status).toBe("passed");

    // A fresh clone has no store, and nobody says again how the app is run.
    const clone = join(scratch(), "clone");
    git(origin, "clone", "-q", origin, clone);
    const counting = [route("count", '{"count": found(request).count()}')];
    const second = await runHarness(
      shopRun(clone, request("count", [POST, asks("/count", { "$.count": 1 })], counting)),
    );
    expect(second).toMatchObject({ status: "passed", inherited: { criteria: 1 } });
    await accept({ workspace: clone, runId: second.runId });

    const own = "# Mine.\nid: ids\ndescription: A note has an id.\nchecks:\n  - steps:\n";
    const idStep = JSON.stringify({ ...POST, expect: { json: { "$.id": { type: "integer" } } } });
    writeFileSync(join(clone, ".sparloop/checks/ids.yaml"), `${own}      - ${idStep}\n`);
    git(clone, "add", "-A");
    git(clone, "commit", "-qm", "Check ids");

    const total = criterion("count", POST, asks("/count", { "$.total": 1 }));
    const renaming = request("count", [], [`sed -i 's/{"count"/{"total"/' config/urls.py`], {
      propose: async (_task, call) =>
        (await call("put_criterion", { criterion: total, reason: "The field is renamed." })) && {},
    });
    const third = await runHarness(shopRun(clone, renaming));
    expect(third).toMatchObject({ status: "passed", amendments: [{ kind: "superseded", id: "count" }] });

    const pinning = [
      `echo '    pinned = ${FIELD}' >> notes/models.py
sed -i 's/fields=\\[/fields=[("pinned", ${FIELD}),/' notes/migrations/0001_initial.py`,
      "git show HEAD~1:notes/migrations/0001_initial.py > notes/migrations/0001_initial.py; python manage.py makemigrations",
    ];
    const pinned = request("pins", [POST, asks("/notes", { "$[0].pinned": false })], pinning);
    const fourth = await runHarness(shopRun(clone, pinned, { from: third.runId }));
    expect(resultIn(fourth, 1, "pins").status).toBe("passed");
    expect(resultIn(fourth, 1, "upgrade")).toMatchObject({
      status: "failed",
      feedback: expect.stringContaining("pinned"),
    });
    expect(fourth.status).toBe("passed");
    await accept({ workspace: clone, runId: fourth.runId });

    const careless = [
      `${route("health", '{"ok": True}')}; sed -i 's/.values()/.values("id", "pinned")/' config/urls.py`,
    ];
    const health = request("health", [asks("/health", { "$.ok": true })], careless);
    const fifth = await runHarness(shopRun(clone, health, { limits: { rounds: 1 } }));
    expect(fifth.status).toBe("failed");
    expect(resultIn(fifth, 1, "health").status).toBe("passed");
    expect(resultIn(fifth, 1, "notes")).toMatchObject({ status: "failed", brokenIn: { round: 1 } });

    const checks = join(clone, ".sparloop/checks");
    expect(readdirSync(checks)).toEqual(["count.yaml", "ids.yaml", "notes.yaml", "pins.yaml"]);
    expect(readFileSync(join(checks, "ids.yaml"), "utf8")).toContain(own);
    expect(readFileSync(join(checks, "count.yaml"), "utf8")).toContain("$.total");
    expect((await verify({ dir: clone })).passed).toBe(true);
  },
);
