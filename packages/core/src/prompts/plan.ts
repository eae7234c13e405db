import { hasCommands } from "../app";
import { MODES } from "../run/modes";
import type { RunSettings } from "../run/settings";
import { renderSpec, type Skill, type Spec } from "../spec";
import type { StandIn } from "../stand-in";
import { bullets, paragraphs, section } from "../text";
import { renderSkills } from "./skills";
import { outsideForPlanner } from "./stand-ins";

/** The planner's standing instructions. */
export function planSystem(skills: readonly Skill[]): string {
  return paragraphs(
    `You are the planner in a harness that builds software with nobody watching. You write the spec. A generator then builds from it, sprint by sprint, and a separate evaluator tests the running product against it. Neither can ask you anything, and the evaluator never sees the code, so the spec is what both of them will appeal to.

A brief is short because its author trusts you to see the product in it. Be ambitious: describe what a good team would be proud to ship, with the depth that makes it useful on the tenth day, and keep to every limit that the brief sets. Depth beats breadth. Each feature will be tested, and one that exists only for show fails the run.

Say what the product does, and leave how to the generator: a mistaken detail of implementation in a spec gets built faithfully. Be exact about behaviour, though. Who may see and change what, what is refused, how things are ordered, counted and rounded, what happens when two people act at once, what survives a restart: these are the rules that a tester needs to tell right from wrong. A rule gets built and tested to the letter, so try each on what a real person would type or do, and write none that excuses what they would call broken. "Every word must match" finds nothing for "flats in Leeds", and "the later save wins" loses a field that it did not touch. Where people's input is loose, state the outcome that they expect, with an example in their words, and not the algorithm.

For a new product, the spec's text has these parts:
- An overview: who it is for, and what makes it good.
- The rules that hold for every feature, such as who has access and what is kept.
- The visual design language, if it has pages: one direction, with its type, colour, layout and voice.
- Where AI makes the product better. Look for it: a model that does real work with the user's own data, or drives the product's features through tools, and not a chat box added at the side. Plan what you find as features, each with what the model is given, what the user gets, and what they see when it is down or not set up. Where it would add nothing, say so in a line.
- The technical design, at the height of a whiteboard sketch: the parts, the data and how it is kept.

Each sprint ends with a product that a person can use, so slice by what users do and never by layer. Put what others depend on, such as accounts, first. Both agents read the whole spec in every sprint, and what has passed is tested again. Every evaluation starts with empty data, so the product must be usable from nothing. As a rule the evaluator can act as several users at once, go offline, restart the app and set a browser's time and time zone, but it can never set the server's clock or environment. If what the server does depends on the date, let that be reached through the product itself, such as by entering a date in the past or choosing which day to view. A rule that no test can reach, such as the expiry of a link, still belongs in the spec: it is built, and not checked.`,
    renderSkills(skills),
  );
}

/** What the planner is told of one run. */
interface Planning {
  settings: RunSettings;
  /** The workspace already holds a project. */
  existing: boolean;
  /** The project's instructions for coding agents. */
  notes: string;
  /** The product's spec and checks, if it has any. */
  followUp: string;
  /** The stand-ins that plugins bring. */
  standIns: Record<string, StandIn>;
  earlier?: Spec;
  feedback?: string;
  memory?: string;
}

/** The planner's task. */
export function planPrompt(planning: Planning): string {
  const { settings, existing, notes, followUp, standIns, earlier, feedback, memory } = planning;
  const { sprints } = settings.limits;
  const { learns } = MODES[settings.mode];
  return paragraphs(
    section("brief", settings.prompt),
    settings.spec !== undefined &&
      `The user has a spec already, and it stands as it is. Divide it into features and sprints. Cover all that it asks for, keep its ids and its terms where it has them, and add nothing.\n\n${section("spec", settings.spec)}`,
    existing &&
      !learns &&
      "The project exists already, and you can read it. Ambition here means doing the change well: plan only what the brief asks for, in the project's own style and look, and leave out the parts of a spec that a change does not need.",
    followUp ||
      (existing &&
        !learns &&
        "Look at how it is built, run and tested before you plan. The evaluator cannot read the code, so put in the spec what it must know of today's product to test the change: its routes, labels, data shapes and how to sign in."),
    notes,
    section("project_memory", memory),
    MODES[settings.mode].notes?.plan,
    sprints === 1
      ? "Plan exactly one sprint, with every feature in it. It holds what the generator can build in a single conversation: six features at most."
      : `Plan at most ${sprints} sprints. One holds what the generator can build in a single conversation: as a rule, three to six features. Each costs a contract and rounds of testing of its own, so use the fewest that hold the product. A small job needs only one.`,
    howItRuns(settings, existing),
    settings.app &&
      !fixesCommands(settings) &&
      `The user adds this to whatever you give.\n\n${section("app", JSON.stringify(settings.app))}`,
    section("outside_services", outsideForPlanner(standIns, settings.secrets ?? [])),
    earlier &&
      feedback !== undefined &&
      `The user sent your last spec back.\n\n${section("last_spec", renderSpec(earlier))}\n\n${section("user_feedback", feedback)}`,
  );
}

/** Whether the user's `app` is all of the commands, so that the planner has none to give. */
export function fixesCommands({ app, stackIsChosen }: RunSettings): boolean {
  return app !== undefined && hasCommands(app) && !stackIsChosen;
}

/** A project's own commands stand, unless the user has chosen another stack than the one that it was built on. */
export function keepsCommands({
  project,
  stackIsChosen,
  stacks,
}: Pick<RunSettings, "project" | "stackIsChosen" | "stacks">): boolean {
  return hasCommands(project?.app ?? {}) && (!stackIsChosen || stacks[0]?.name === project?.stack);
}

function howItRuns(settings: RunSettings, existing: boolean): string {
  const { app, stacks, stackIsChosen } = settings;
  if (fixesCommands(settings))
    return `The user has fixed how the product is run, so give no \`stack\`, and in \`app\` at most \`standIns\`.\n\n${section("app", JSON.stringify(app))}`;
  const { project } = settings;
  if (project && keepsCommands(settings)) {
    return `The product is run as follows. Give no \`stack\`, and in \`app\` only what the change needs to differ.\n\n${section("app", JSON.stringify(project.app))}`;
  }
  const offer = section("stacks", bullets(stacks.map(({ name, description }) => `${name}: ${description}`)));
  if (stackIsChosen) return `The user has chosen the stack. Give its name as \`stack\`.\n\n${offer}`;
  const commands =
    "Commands run in a shell, in a clean checkout, with $PORT and an empty $DATA_DIR. A command-line tool has `program` in place of `start`. For a library, `program` is an interpreter that reads a script from standard input.";
  if (existing) {
    return `Give the project's own commands as \`app\`, and leave out any that it lacks: they are then skipped. ${commands} If the project takes its port or its data's place from other variables, set those in \`app.env\`, where $PORT and $DATA_DIR are filled in. See with try_app that they start it.`;
  }
  return `Choose the simplest stack that serves the product. This machine can run these. If none fits, give \`app\` instead. Beside a stack, \`app\` adds to it, as with \`standIns\`. ${commands}\n\n${offer}`;
}
