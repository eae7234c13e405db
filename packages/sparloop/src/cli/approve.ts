import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Approval, checkSpec, messageOf, renderSpec, type Spec, specSchema } from "../entries/index";
import { printable, say } from "./terminal";

/** A spec with its sprints, for a terminal. */
export async function describeSpec(spec: Spec): Promise<string> {
  const { renderMarkdown } = await import("./markdown");
  const sprints = spec.sprints.map(
    ({ title, goal, features }, index) => `${index + 1}. ${title}: ${goal} (${features.join(", ")})`,
  );
  return renderMarkdown(`${renderSpec(spec)}\n\n## Sprints\n\n${sprints.join("\n")}`);
}

/** Shows a spec, and asks what to do with it. Edits that are not built stay in their file. */
export async function askApproval(spec: Spec, maxSprints: number): Promise<Approval> {
  const prompts = await import("@clack/prompts");
  const output = process.stderr;
  say(`\n${await describeSpec(spec)}\n`);
  let file: string | undefined;
  let edited: Spec | undefined;
  let answer: Approval | undefined;
  while (answer === undefined) {
    const isInvalid = file !== undefined && !edited;
    const choice = await prompts.select({
      output,
      message: isInvalid ? "Your edits cannot be built yet." : edited ? "Build your edited spec?" : "Build this?",
      initialValue: isInvalid ? "edit" : "accept",
      options: [
        { value: "accept", label: isInvalid ? "Build it without them" : "Build it" },
        { value: "edit", label: file ? "Go on editing" : "Edit it first", hint: "opens $EDITOR" },
        { value: "retry", label: "Ask for another try" },
        { value: "reject", label: "Stop here" },
      ],
    });
    if (choice === "accept") answer = edited ? { edit: edited } : true;
    else if (choice === "edit") {
      file ??= await writeSpecFile(spec);
      edited = await edit(file, maxSprints);
      if (edited) say(`\n${await describeSpec(edited)}\n`);
    } else if (choice === "retry") {
      const feedback = await prompts.text({ output, message: "What should be different?" });
      if (typeof feedback === "string") answer = { retry: feedback };
    } else answer = false;
  }
  if (file && typeof answer === "object" && "edit" in answer) await rm(dirname(file), { recursive: true });
  else if (file) say(`Your edits are not part of the run. They are kept in ${file}.`);
  return answer;
}

async function writeSpecFile(spec: Spec): Promise<string> {
  const file = join(await mkdtemp(join(tmpdir(), "sparloop-spec-")), "spec.yaml");
  await writeFile(file, (await import("yaml")).stringify(spec, { lineWidth: 0 }));
  return file;
}

/** Opens the file, and resolves to the spec in it. If there is none, it says why. */
async function edit(file: string, maxSprints: number): Promise<Spec | undefined> {
  // The variable holds a command line, such as `code --wait`. The file goes in as an argument.
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  const { status } = spawnSync("sh", ["-c", `${editor} "$1"`, "sh", file], {
    stdio: ["inherit", process.stderr, "inherit"],
  });
  try {
    if (status !== 0) throw new Error(`The editor (${editor}) failed. Set EDITOR to one that works.`);
    const edited = (await import("yaml")).parse(await readFile(file, "utf8"));
    const problems = checkSpec(edited, maxSprints);
    if (problems.length > 0) throw new Error(problems.join("\n"));
    return specSchema.parse(edited);
  } catch (error) {
    say(printable(messageOf(error)));
    return undefined;
  }
}
