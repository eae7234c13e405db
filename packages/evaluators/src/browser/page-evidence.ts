import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clip, type Evidence, type EvidenceLocker } from "@sparloop/core";
import type { Page } from "playwright-core";
import { within } from "../checks/waiting";
import { treeOf } from "./frames";
import { takeScreenshot } from "./screenshot";

/** Saves a screenshot, the accessibility tree and, if one was started, the trace. What a broken page cannot give is left out. */
export async function saveFailureEvidence(
  page: Page,
  locker: EvidenceLocker,
  { whose, traced }: { whose: string; traced: boolean },
): Promise<Evidence[]> {
  const keep = async (item: Omit<Evidence, "name">, extension: string, capture: Promise<Uint8Array | string>) => {
    const data = await within(capture, { ms: 15_000, late: () => undefined }).catch(() => undefined);
    return data === undefined ? [] : [await locker.save({ ...item, extension, data })];
  };
  const tree = treeOf(page, 10_000).then((text) => clip(text, 200_000));
  const seen = await Promise.all([
    keep(
      { kind: "screenshot", label: `The page${whose} at the failure` },
      "jpg",
      takeScreenshot(page, { telltales: locker.telltales }).then(({ data }) => data),
    ),
    keep({ kind: "tree", label: `The accessibility tree${whose} at the failure` }, "txt", tree),
  ]);
  if (traced) seen.push(await keep({ kind: "trace", label: `The trace${whose} of the rerun` }, "zip", stopTrace(page)));
  return seen.flat();
}

async function stopTrace(page: Page): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), "sparloop-trace-"));
  try {
    const path = join(folder, "trace.zip");
    await page.context().tracing.stop({ path });
    return await readFile(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
