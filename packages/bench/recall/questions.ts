/**
 * Asks plain questions about real projects: `questions.ts DIR`, where `DIR/OWNER/NAME` is a checkout of each repository
 * in `questions.json`. A model wrote the questions, and labelled the files that answer them, before search read bodies.
 */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openRecall } from "@sparloop/recall";

interface Project {
  repository: string;
  /** Whether its questions were kept from the tuning of the ranking. */
  heldOut: boolean;
  questions: Record<string, string[]>;
}

const checkouts = process.argv[2];
if (!checkouts) throw new Error("Name the folder that holds the checkouts, as OWNER/NAME.");
const projects: Project[] = JSON.parse(readFileSync(new URL("questions.json", import.meta.url), "utf8"));
const results: { heldOut: boolean; rank: number }[] = [];

for (const { repository, heldOut, questions } of projects) {
  const stateDir = mkdtempSync(join(tmpdir(), "recall-questions-"));
  const recall = await openRecall({ dir: join(checkouts, repository), stateDir, embeddings: false });
  for (const [question, answers] of Object.entries(questions)) {
    const files = (await recall.search(question, { limit: 5 })).symbols.map(({ file }) => file);
    const rank = files.findIndex((file) => answers.includes(file));
    results.push({ heldOut, rank });
    // A held-out miss is not shown, so that nobody tunes for it.
    if (rank < 0 && !heldOut) console.log(`Missed in ${repository}: ${question}\n  ${files.join("\n  ")}`);
  }
  rmSync(stateDir, { recursive: true });
}

for (const heldOut of [false, true]) {
  const ranks = results.filter((result) => result.heldOut === heldOut).map(({ rank }) => rank);
  const [five, first] = [ranks.filter((rank) => rank >= 0), ranks.filter((rank) => rank === 0)];
  console.log(
    `${heldOut ? "Held out" : "Main set"}: ${five.length} of ${ranks.length} in the top five, ${first.length} first`,
  );
}
