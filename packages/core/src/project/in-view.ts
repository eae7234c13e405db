import { z } from "zod";
import { type Contract, type Criterion, stepsOf } from "../contract/contract";
import type { StepKinds } from "../contract/step";
import { showFlow } from "../drafting/show-steps";
import { excerpt, relevance } from "../excerpt";
import type { RunState } from "../run/state";
import { renderFeature } from "../spec";
import { clip } from "../text";
import { defineTool, type Tool } from "../tool";
import { topicOf } from "./product-spec";

/** Characters in a prompt for each inherited part of a contract, however large the project has grown. */
const ROOM = { criteria: 8000, flows: 6000, interface: 10_000 };
const MOST_FOUND = 20;
const FOUND_TEXT = 2000;

const criterionLine = ({ id, description }: Criterion): string => `- ${id}: ${description}`;

/** A contract in a prompt. `isPart` is set if some of what was inherited is left out. */
export type ContractInView<Some extends Contract = Contract> = Some & { isPart?: boolean };

/** A contract for a prompt. Of the `settled` criteria, and of what else was inherited, it has what bears most on the run. */
export function inView<Some extends Contract>(
  state: RunState,
  contract: Some,
  settled: string[],
): ContractInView<Some> {
  const inherited = state.settings.project?.contract;
  if (!inherited) return contract;
  const topic = topicOf(state);
  const settledIds = new Set(settled);
  const earlier = contract.criteria.filter(({ id }) => settledIds.has(id));
  const own = contract.criteria.filter(({ id }) => !settledIds.has(id));
  const shown = new Set([...own, ...excerpt(earlier, criterionLine, topic, ROOM.criteria)].map(({ id }) => id));
  const criteria = contract.criteria.filter(({ id }) => shown.has(id));

  const used = new Set(stepsOf({ criteria: own }).map(({ flow }) => flow));
  const flows = Object.entries(contract.flows ?? {});
  const optional = flows.filter(([name]) => Object.hasOwn(inherited.flows ?? {}, name) && !used.has(name));
  const fitting = excerpt(optional, (flow) => JSON.stringify(flow), topic, ROOM.flows);
  const flowsShown = flows.filter((flow) => !optional.includes(flow) || fitting.includes(flow));

  const old = new Set(inherited.interface?.split("\n"));
  const lines = (contract.interface ?? "").split("\n").map((text) => ({ text }));
  const oldLines = lines.filter(({ text }) => old.has(text));
  const oldShown = new Set(excerpt(oldLines, ({ text }) => text, topic, ROOM.interface));
  const linesShown = lines.filter((line) => !old.has(line.text) || oldShown.has(line));

  const isPart =
    criteria.length < contract.criteria.length || flowsShown.length < flows.length || linesShown.length < lines.length;
  const text = linesShown.map((line) => line.text).join("\n");
  return { ...contract, criteria, flows: Object.fromEntries(flowsShown), interface: text, isPart };
}

/** The tool that finds what {@link inView} leaves out. A run that inherits nothing has no use for it. */
export function searchTools({ settings: { project } }: RunState, kinds: StepKinds): Tool[] {
  if (!project) return [];
  const { criteria, flows = {}, interface: text = "" } = project.contract;
  const parts = [
    ...project.spec.features.map(renderFeature),
    ...text.split("\n").map((line) => `interface: ${line}`),
    ...Object.entries(flows).map((flow) => `flow ${showFlow(flow, kinds)}`),
  ];
  const searched = [...parts, ...criteria.map((one) => JSON.stringify(one))];
  const shown = [...parts, ...criteria.map((one) => `criterion ${criterionLine(one).slice(2)}`)];
  const tool = defineTool({
    name: "search_earlier",
    description: "Finds the earlier features, criteria, flows and lines of the interface that have these words.",
    input: z.object({ words: z.string().min(1) }),
    run({ words }) {
      const scores = relevance(searched, words);
      const hits = [...scores.keys()]
        .filter((index) => scores[index])
        .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
      const found = hits.slice(0, MOST_FOUND).map((index) => clip(shown[index] ?? "", FOUND_TEXT));
      const more = hits.length - found.length;
      return (
        [...found, ...(more > 0 ? [`${more} more match less well.`] : [])].join("\n") || "Nothing has those words."
      );
    },
  });
  return [tool];
}
