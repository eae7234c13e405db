import { clipLog } from "../clip-log";
import type { Checker } from "../contract/checker";
import type { Contract, Step } from "../contract/contract";
import type { CheckTarget, StepOutcome } from "../contract/step";
import { messageOf } from "../errors";
import { type Evidence, type EvidenceLocker, transientEvidence } from "../evidence";
import { clip, paragraphs } from "../text";
import type { ToolImage, ToolResult } from "../tool";

/** How many screenshots one call shows. */
export const MAX_IMAGES = 6;
/** Room for a status and the start of a body. */
const SET_UP_TEXT = 80;
/** The earlier steps, a failure and the log each get this much, so that none crowds out another. */
const FAILURE_TEXT = 5000;

/** Takes steps until one fails, and says what each saw. */
export async function trySteps(
  checker: Checker,
  { flows }: Pick<Contract, "flows">,
  target: CheckTarget,
  steps: Step[],
): Promise<ToolResult> {
  const locker = transientEvidence();
  const session = checker.open({ ...target, evidence: locker }, flows);
  const lines: string[] = [];
  const shots: Evidence[] = [];
  let shortened = false;
  try {
    for (const [index, step] of steps.entries()) {
      const outcome = await session.run(step).catch((error: unknown): StepOutcome => ({ failure: messageOf(error) }));
      const { failure, observed = "ok", evidence = [] } = outcome;
      const title = `${index + 1}. ${step.do}`;
      shots.push(...evidence.filter(({ kind }) => kind === "screenshot"));
      if (failure !== undefined) {
        const log = clipLog(target.app.logs(), FAILURE_TEXT) || "(empty)";
        const before = lines.length > 0 ? [clip(lines.splice(0).join("\n"), FAILURE_TEXT)] : [];
        lines.push(...before, `${title}: ${clipLog(failure, FAILURE_TEXT)}`, `The app's log:\n${log}`);
        break;
      }
      const shorten = isSetUp(step) && index < steps.length - 1 && observed.length > SET_UP_TEXT;
      lines.push(`${title}: ${shorten ? `${observed.slice(0, SET_UP_TEXT)} [...]` : observed}`);
      shortened ||= shorten;
    }
  } finally {
    await session.close();
  }
  const unseen = shots.slice(MAX_IMAGES).map(({ label }) => JSON.stringify(label));
  const text = paragraphs(
    lines.join("\n"),
    shortened && "[...] marks a set-up step's answer. To see one whole, put it last, or leave out `expect` and `save`.",
    unseen.length > 0 && `One call shows ${MAX_IMAGES} screenshots. Not shown: ${unseen.join(", ")}.`,
  );
  return { text, images: await imagesOf(shots.slice(0, MAX_IMAGES), locker) };
}

/** A step that asserts or saves what it needs was not taken to be read. */
function isSetUp(step: Step): boolean {
  return step.do === "use" || step.expect !== undefined || step.save !== undefined;
}

async function imagesOf(shots: Evidence[], locker: EvidenceLocker): Promise<ToolImage[]> {
  const images: ToolImage[] = [];
  for (const shot of shots) {
    const bytes = await locker.load(shot);
    const mediaType = shot.name.endsWith(".png") ? "image/png" : "image/jpeg";
    if (bytes) images.push({ mediaType, data: Buffer.from(bytes).toString("base64") });
  }
  return images;
}
