// An app that exists already, held to a contract in a real browser. No model is involved, and nothing is built.
// The same from a shell: sparloop verify contract.yaml --dir ../shared/guestbook --start "node server.mjs"
import { fileURLToPath } from "node:url";
import { verify } from "sparloop";
import { tempFolder } from "../shared/files";
import { GUESTBOOK } from "../shared/guestbook";

export const result = await verify({
  contract: fileURLToPath(new URL("contract.yaml", import.meta.url)),
  dir: fileURLToPath(GUESTBOOK),
  app: { start: "node server.mjs" }, // Or `url`, for an app that is up.
  evidenceDir: await tempFolder("evidence"),
});

for (const { id, status, feedback, checks = [] } of result.criteria) {
  console.log(`${id} ${status}. ${feedback}`);
  for (const { kind, name } of checks.flatMap((check) => check.evidence)) console.log(`  ${kind}: ${name}`);
}
