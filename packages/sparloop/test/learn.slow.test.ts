import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { learn, verify } from "../src";
import { projectWith } from "./existing-project";
import { APP, git, LIST, notesServer, POST, REFUSE_EMPTY, scratch } from "./notes-app";
import { planOf } from "./shop";

const guard = (id, ...steps) => ({ criterion: { id, description: id, checks: [{ steps }] } });

test("learn commits the guards that pass every time and can fail, and reports a bug in place of keeping it", async () => {
  const workspace = projectWith({ "server.cjs": notesServer({ validates: false }) });
  const said = {};
  const agent = fakeAgent({
    async plan(_task, call) {
      said.wrongCommand = await call("try_app", { app: { start: "node index.js" } });
      return planOf("notes", { app: APP });
    },
    async learn(_task, call) {
      said.used = await call("act", { steps: [{ do: "request", path: "/notes" }] });
      said.red = await call("put_criterion", guard("refuses", REFUSE_EMPTY));
      said.idle = await call(
        "put_criterion",
        guard("answers", { do: "request", path: "/notes", expect: { status: 200 } }),
      );
      await call("put_criterion", guard("lists", POST, LIST));
      said.gaps = await call("run_checks");
      // It passes alone, and not after the other.
      const isAlone = { do: "request", path: "/notes", expect: { json: { $: [] } } };
      await call("put_criterion", {
        criterion: { id: "alone", description: "alone", checks: [{ steps: [{ do: "restartApp" }, isAlone] }] },
      });
      await call("report_bug", { title: "Empty notes", description: "They should be refused.", steps: [REFUSE_EMPTY] });
      return {};
    },
  });
  const result = await learn({ workspace, agent, evaluators: [api(), judge()], memory: false });

  expect(said).toEqual({
    wrongCommand: expect.stringContaining("Cannot find module"),
    used: expect.stringContaining("200"),
    red: expect.stringMatching(/^Not saved: it does not pass/),
    idle: expect.stringContaining("also passes against a blank page"),
    gaps: expect.stringContaining("unrestarted-write POST /notes"),
  });
  expect(result).toMatchObject({
    status: "passed",
    written: true,
    bugs: [{ title: "Empty notes" }],
    amendments: [{ kind: "dropped", id: "alone" }],
  });
  expect(readdirSync(join(workspace, ".sparloop/checks"))).toEqual(["lists.yaml"]);
  expect(git(workspace, "diff", "--name-only", "HEAD~1", "--", ":!.sparloop")).toBe("");
  expect((await verify({ dir: workspace })).passed).toBe(true);
});

test("learn refuses a folder with no app", async () => {
  await expect(learn({ workspace: scratch(), agent: fakeAgent() })).rejects.toThrow("nothing in");
});
