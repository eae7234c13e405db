import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { started } from "./started";

/** A Python that has the packages `anthropic` and `openai`. */
const python = process.env.SPARLOOP_TEST_PYTHON;
const [llm, mail] = [await started("llm"), await started("mail")];

test.skipIf(!python && process.env.SPARLOOP_TEST_ALL !== "1")(
  "Python's two SDKs and smtplib need only the variables",
  async () => {
    const reply = "La Tour 🗼 annonce un changement.";
    llm.stub({ when: "Où est", reply });
    llm.stub({ when: "Draw for me", tool: { name: "draw", input: { count: 3 } } });
    llm.stub({ when: "Are you busy?", fault: "overloaded" });
    const script = fileURLToPath(new URL("clients.py", import.meta.url));
    const { stdout } = await promisify(execFile)(python as string, [script], { env: { ...llm.env, ...mail.env } });
    expect(JSON.parse(stdout)).toEqual({
      texts: Array(6).fill(reply),
      summaries: Array(3).fill(reply),
      inputs: Array(3).fill({ count: 3 }),
      statuses: [529, 503],
    });
    expect(mail.calls()).toMatchObject([
      { text: `Voilà: http://127.0.0.1:3000/reset?token=${"x".repeat(100)}`, json: { subject: "Réinitialiser" } },
    ]);
  },
);
