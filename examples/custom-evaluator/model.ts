import { type FakeAgent, fakeAgent } from "sparloop/testing";
import { writeFolder } from "../shared/files";
import { GUESTBOOK } from "../shared/guestbook";

/** It adds the header only once the feedback says that it is missing. */
export function scriptedModel(): FakeAgent {
  return fakeAgent({
    async build({ prompt }, call) {
      if (prompt.includes("sends no Content-Security-Policy")) {
        const headers = `"text/html", "content-security-policy": "default-src 'self'"`;
        await call("edit", { path: "server.mjs", old: '"text/html"', new: headers });
        return { summary: "Added the header." };
      }
      await writeFolder(call, GUESTBOOK);
      return { summary: "The guestbook is done." };
    },
  });
}
