import {
  type ComparisonContext,
  defineTool,
  type Evidence,
  type EvidenceLocker,
  section,
  type ToolImage,
} from "@sparloop/core";
import { imageMeta } from "image-meta";
import { z } from "zod";
import { LONGEST_SIDE } from "../browser/screenshot";
import { comparePrompt, compareSystem } from "./compare-prompt";
import { explained } from "./explained";

const MAX_PAIRS = 8;

interface View {
  label: string;
  image: ToolImage;
}
type Pair = [View, View];

/** Asks which candidate is better, once in each order, since models favour a position. Only agreement counts. */
export async function compare(comparison: ComparisonContext): Promise<0 | 1 | undefined> {
  const [first, second] = comparison.candidates;
  const pairs = pairUp(await viewsOf(first, comparison.evidence), await viewsOf(second, comparison.evidence));
  if (pairs.length === 0) return undefined;

  const forward = await prefer(pairs, comparison);
  if (forward === "neither") return undefined;
  const backward = await prefer(
    pairs.map(([a, b]) => [b, a]),
    comparison,
  );
  if (backward === "neither" || backward === forward) return undefined;
  return forward === "A" ? 0 : 1;
}

/** The screenshots that a model can be sent, one for each label. */
async function viewsOf(evidence: Evidence[], locker: EvidenceLocker): Promise<View[]> {
  const views: View[] = [];
  for (const item of evidence) {
    if (item.kind !== "screenshot" || views.some(({ label }) => label === item.label)) continue;
    const data = await locker.load(item);
    if (!data) continue;
    const { type, width = 0, height = 0 } = imageMeta(data);
    if (Math.max(width, height) > LONGEST_SIDE) continue;
    const mediaType = type === "png" ? "image/png" : "image/jpeg";
    views.push({ label: item.label, image: { mediaType, data: Buffer.from(data).toString("base64") } });
  }
  return views;
}

/** Like beside like. Only if the two have no view in common are they paired in their order. */
function pairUp(first: View[], second: View[]): Pair[] {
  const pairBy = (partner: (view: View, index: number) => View | undefined): Pair[] =>
    first.flatMap((view, index) => {
      const other = partner(view, index);
      return other ? [[view, other] as Pair] : [];
    });
  const alike = pairBy((view) => second.find(({ label }) => label === view.label));
  return (alike.length > 0 ? alike : pairBy((_, index) => second[index])).slice(0, MAX_PAIRS);
}

async function prefer(pairs: Pair[], comparison: ComparisonContext): Promise<"A" | "B" | "neither"> {
  let looked = false;
  const look = defineTool({
    name: "look",
    description: "Shows the screenshots of A and B.",
    input: z.object({}),
    run() {
      if (looked) return "You have seen all that there is.";
      looked = true;
      const captions = pairs.flatMap(([a, b], index) => [
        `picture ${2 * index + 1}, A: ${a.label}`,
        `picture ${2 * index + 2}, B: ${b.label}`,
      ]);
      return { text: section("app", captions.join("\n")), images: pairs.flat().map(({ image }) => image) };
    },
  });
  const { better } = await comparison.ask({
    step: "compare",
    system: compareSystem(comparison),
    prompt: comparePrompt(comparison),
    tools: [look],
    output: explained(
      z.object({ explanation: z.string().trim().min(1), better: z.enum(["A", "B", "neither"]) }),
    ).refine(() => looked, "You have not seen them yet. Call look first."),
  });
  return better;
}
