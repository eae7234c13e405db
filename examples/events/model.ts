import { type FakeAgent, fakeAgent } from "sparloop/testing";
import { writeFolder } from "../shared/files";
import { GUESTBOOK } from "../shared/guestbook";
import { inTurn } from "../shared/in-turn";

const USAGE = { type: "usage", usd: 1, inputTokens: 40_000, outputTokens: 8000 } as const;

/** Its first build is a page that keeps nothing, and its second is the guestbook. Each costs a pretend dollar. */
export function scriptedModel(): FakeAgent {
  return fakeAgent({
    build: inTurn(
      async (task, call) => {
        await writeFolder(call, GUESTBOOK);
        await call("edit", { path: "server.mjs", old: "appendFileSync(book,", new: "console.log(" });
        await task.report(USAGE);
        return { summary: "The guestbook is done." };
      },
      async (task, call) => {
        await writeFolder(call, GUESTBOOK);
        await task.report(USAGE);
        return { summary: "Guests are now saved.", fixes: [{ id: "keeps-guests", fix: "Write guests to a file." }] };
      },
    ),
  });
}
