import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { join, resolve } from "node:path";
import {
  fold,
  type HarnessEvent,
  type HarnessProgress,
  JOURNAL_VERSION,
  type Limits,
  openJournal,
  type Placement,
  type ProjectMemory,
  type Redact,
  type RunContext,
  type RunResult,
  type RunSettings,
  type RunState,
  redactor,
  resultOfState,
  SparloopError,
  sealer,
  standInsOf,
  telltales,
  type Workspace,
} from "@sparloop/core";
import { createChecker, defaultEvaluators, projectFormat } from "@sparloop/evaluators";
import { standInStarter } from "@sparloop/standins";
import { openWorkspace, place, prepareRepository } from "@sparloop/workspace";
import { readAttachment, storeAttachments } from "../runs/attachments";
import { watchInbox } from "../runs/inbox";
import { castRoles } from "./cast";
import { checkHarnessOptions } from "./check-options";
import { chooseSandbox } from "./choose-sandbox";
import type { Cleanups } from "./cleanups";
import { contactRecorder } from "./contacts";
import { defaultStore, storeIn } from "./default-store";
import { passedIn, resultToFollow } from "./earlier-runs";
import { inheritedProject, knownAtStart } from "./inherited-project";
import type { HarnessOptions } from "./options";
import { redactTrace } from "./redact-trace";
import { newSettings, requireSecrets, resumedSettings } from "./settings";

/** What {@link openRun} works with, beside the user's options. */
export interface Opening {
  emit(event: HarnessEvent): void;
  /** It collects all that must be undone, whether the run opens or not. */
  cleanups: Cleanups;
  /** For a run that moves between machines, whose journaled placement may be on another. */
  site?: {
    /** Makes this machine's copy of the run. It is called with the lease held. */
    place(state: RunState | undefined): Promise<Placement>;
    /** Called before anything is journaled. */
    prepare(workspace: Workspace): Promise<void>;
  };
}

/**
 * Checks all that can be checked before anything is spent, then takes the run and starts or resumes its journal.
 * A run that is over is not opened again: that gives its result.
 */
export async function openRun(
  options: HarnessOptions,
  { emit, cleanups, site }: Opening,
): Promise<{ context: RunContext } | { result: RunResult }> {
  checkHarnessOptions(withoutConfigurations(options));
  const dir = resolve(options.workspace);
  const runId = options.runId ?? newRunId();
  const evaluators = options.evaluators ?? defaultEvaluators();
  const checker = createChecker(evaluators);
  const fallback = await defaultStore(dir);
  const known = fold((await (options.store ?? fallback)?.read(runId)) ?? []);
  const from = known ? undefined : await resultToFollow(options);
  const asked = known
    ? resumedSettings(options, evaluators, checker, known.settings)
    : await newSettings(options, evaluators, checker, await inheritedProject(options, checker, from?.commit));
  if (known && isOver(known, asked.limits)) {
    const message = `Run "${runId}" has failed already. To go on, give it more than ${known.settings.limits.rounds} rounds (\`limits.rounds\`, --rounds).`;
    if (known.ended?.status === "failed") emit({ type: "warning", message, runId, at: Date.now() });
    return { result: resultOfState(known) };
  }

  requireSecrets(options, asked);
  const { agents, isFaked, isJudgeScripted, secrets, budget } = await castRoles(options, asked, evaluators);
  const attached = known ? [] : await Promise.all((options.attachments ?? []).map(readAttachment));
  const settings = {
    ...asked,
    budget,
    network: options.network ?? asked.network,
    ...(attached.length > 0 && { attachments: attached.map(({ file }) => file) }),
  };
  const toolKeys = options.tools?.flatMap((tool) => tool.secrets ?? []) ?? [];
  const allSecrets = [...secrets, ...toolKeys, ...Object.values(options.secrets ?? {})];
  const [redact, secretTexts] = [redactor(allSecrets), telltales(allSecrets)];
  checkNoSecrets(settings, redact);
  // What a sandboxed run has built so far may be a model's work, whoever goes on with it.
  const { sandbox, warning } = await chooseSandbox(
    options.sandbox,
    isFaked && known?.isolation !== "sandbox",
    settings.network,
  );
  for (const evaluator of evaluators) cleanups.add(await evaluator.prepare?.(knownAtStart(settings)));

  const store = options.store ?? fallback ?? storeIn((await prepareRepository(dir)).gitDir);
  const lease = await store.lease(runId);
  cleanups.add(() => lease.release());
  // Another driver may have written between the first look and the lease.
  const { seal, unseal } = sealer(options.secrets);
  const state = fold(unseal(await store.read(runId)));
  if (state && isOver(state, asked.limits)) return { result: seal(resultOfState(state)) };

  const placement =
    (await site?.place(state)) ??
    state?.placement ??
    (await place({
      dir,
      runId,
      from,
      resultOf: passedIn(store),
      passed: settings.secrets,
      attached: options.attachments?.filter((one) => typeof one === "string"),
    }));
  let recordContact: ReturnType<typeof contactRecorder> | undefined;
  const workspace = await openWorkspace({
    placement,
    runId,
    sandbox,
    network: { policy: settings.network, onContact: (contact) => recordContact?.(contact) },
    hide: store.dir ? [store.dir] : [],
    env: options.secrets,
    secrets: secretTexts,
    standIns: standInStarter(standInsOf(evaluators)),
  });
  cleanups.add(() => workspace.close());
  await site?.prepare(workspace);

  await storeAttachments(attached, { store, runId, redact });
  const journal = openJournal({
    lease,
    state,
    redact,
    secrets: options.secrets,
    onEntry: (entry) => emit({ ...entry, runId }),
  });
  const { isolation } = workspace;
  const { limits, askedBudget } = settings;
  await journal.append(
    state
      ? {
          type: "run.resumed",
          limits,
          budget,
          askedBudget,
          secrets: settings.secrets,
          network: settings.network,
          isolation,
        }
      : { type: "run.started", version: JOURNAL_VERSION, runId, settings, placement, isolation },
  );

  cleanups.add(watchInbox(store, journal));
  recordContact = contactRecorder(journal);

  const progress = (event: HarnessProgress): void => emit({ ...redact(event), runId, at: Date.now() });
  for (const message of state ? [] : placement.notices) progress({ type: "warning", message });
  for (const { file } of attached.filter(({ view }) => view === undefined)) {
    const message = `No model can be shown ${file.name}, so only the generator gets it, as a file. To have it read, attach it as a picture, as UTF-8 text or as a PDF with text.`;
    progress({ type: "warning", message });
  }
  if (warning) progress({ type: "warning", message: warning });
  const signal = AbortSignal.any([journal.broken, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const memory = await openMemory(options.memory, placement);
  const { tools = [], prompts, approve } = options;
  return {
    context: {
      journal,
      store,
      workspace,
      agents,
      isJudgeScripted,
      evaluators,
      checker,
      tools,
      memory,
      prompts,
      projectFormat: projectFormat(checker, options.secrets),
      repair: options.repair,
      approve,
      signal,
      redact,
      telltales: secretTexts,
      redactTrace: (zip) => redactTrace(zip, secretTexts),
      emit: progress,
    },
  };
}

/** One config file serves `run` and `batch`, and only a batch reads its `configurations`. */
function withoutConfigurations(options: HarnessOptions & { configurations?: unknown }): HarnessOptions {
  if (options?.configurations === undefined) return options;
  const { configurations: _, ...rest } = options;
  return rest;
}

/** An id that sorts by time, such as `20261225-1548-3fa9c1`. */
export function newRunId(): string {
  const [date, time] = new Date().toISOString().replace(/[-:]/g, "").split("T");
  return `${date}-${time?.slice(0, 4)}-${randomBytes(3).toString("hex")}`;
}

/** Whether a run cannot be resumed: it has passed, or it has failed and `limits` gives it no more rounds. */
export function isOver({ ended, settings }: RunState, { rounds = 0 }: Partial<Limits> = {}): boolean {
  return ended?.status === "passed" || (ended?.status === "failed" && rounds <= settings.limits.rounds);
}

/** The app's settings and its checks outlive the run, in reports and in the repository. */
export function checkNoSecrets({ app, contract }: RunSettings, redact: Redact): void {
  if (JSON.stringify(redact({ app, contract })) === JSON.stringify({ app, contract })) return;
  throw new SparloopError(
    "misuse",
    "`app` or `contract` holds a secret, and both are stored. Take it out, and pass it to the app through `secrets`.",
  );
}

async function openMemory(
  option: HarnessOptions["memory"],
  { workdir, gitDir }: Placement,
): Promise<ProjectMemory | undefined> {
  if (option === false) return undefined;
  if (typeof option === "object" && "recall" in option) return option;
  const { projectMemory } = await import("@sparloop/recall");
  const tokens = typeof option === "object" ? option.tokens : undefined;
  return projectMemory({ dir: workdir, stateDir: join(gitDir, "sparloop", "recall"), tokens });
}
