/** What tests run in processes of their own: `serve DIR`, or `remember DIR NAME`. */
import { openRecall, serveRecall } from "../src";

const [mode, dir, name] = process.argv.slice(2);
if (mode === "serve") await serveRecall({ dir, embeddings: false });
else {
  const recall = await openRecall({ dir, embeddings: false });
  await Promise.all(
    Array.from({ length: 40 }, (_, n) => recall.remember({ text: `${name} ${n} ${"x".repeat(7000)}` })),
  );
}
