import {
  type Criterion,
  type CriterionResult,
  type Evidence,
  type JournalEntry,
  type RoundRef,
  type RoundResult,
  type RunResult,
  resultOf,
  type SprintResult,
} from "@sparloop/core";

/** A round, with its place in the whole run. */
export interface PlacedRound extends RoundResult {
  sprint: SprintResult;
  /** `2.3` is the third round of the second sprint. A run with one sprint says `3`. */
  label: string;
  best: boolean;
}

/** A run, arranged for reading. */
export interface RunRecord {
  journal: JournalEntry[];
  started: Extract<JournalEntry, { type: "run.started" }>;
  result: RunResult;
  /** With the integration evaluation last. */
  sprints: SprintResult[];
  rounds: PlacedRound[];
  /** The round that the verdict rests on: the best of the last sprint that has been evaluated. */
  decisive?: PlacedRound;
  /** The last known version of each criterion, also of those that were dropped. */
  criteria: Map<string, Criterion>;
  /** The ids of the criteria that began as the judge's findings. */
  findings: Set<string>;
  labelOf(round: RoundRef): string;
}

/** The entries of one type. */
export function entriesOf<Type extends JournalEntry["type"]>(
  journal: JournalEntry[],
  type: Type,
): Extract<JournalEntry, { type: Type }>[] {
  return journal.filter((entry): entry is Extract<JournalEntry, { type: Type }> => entry.type === type);
}

/** All that was recorded for a criterion, by its checks too. */
export function evidenceOf(result: CriterionResult): Evidence[] {
  const all = [...(result.evidence ?? []), ...(result.checks ?? []).flatMap((check) => check.evidence)];
  return [...new Map(all.map((evidence) => [evidence.name, evidence])).values()];
}

/** Arranges a journal, finished or not. */
export function recordOf(journal: JournalEntry[]): RunRecord {
  const result = resultOf(journal);
  const sprints = [...result.sprints, ...(result.integration ? [result.integration] : [])];
  const labelOf = ({ sprint, round }: RoundRef): string => (sprints.length > 1 ? `${sprint}.${round}` : `${round}`);
  const rounds = sprints.flatMap((sprint) =>
    sprint.rounds.map((round) => ({
      ...round,
      sprint,
      label: labelOf({ sprint: sprint.sprint, round: round.round }),
      best: sprint.best === round.round,
    })),
  );
  const last = rounds.at(-1);
  const findings = entriesOf(journal, "round.evaluated").flatMap((entry) => entry.findings);
  const versions = [
    ...findings,
    ...result.amendments.flatMap(({ before }) => before ?? []),
    ...result.contract.criteria,
  ];
  return {
    journal,
    started: journal[0] as RunRecord["started"],
    result,
    sprints,
    rounds,
    decisive: rounds.find((round) => round.best && round.sprint === last?.sprint) ?? last,
    criteria: new Map(versions.map((criterion) => [criterion.id, criterion])),
    findings: new Set(findings.filter(({ checks }) => !checks?.[0]?.guard).map(({ id }) => id)),
    labelOf,
  };
}
