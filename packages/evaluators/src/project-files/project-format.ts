import { type Checker, type ProjectFormat, redactor, sealer } from "@sparloop/core";

/**
 * The format of `.sparloop/`, for checks in this checker's vocabulary.
 * The value of a secret is written as its name, and read back as the value if the same secret is given.
 */
export function projectFormat(checker: Checker, secrets: Record<string, string> = {}): ProjectFormat {
  const { seal, unseal } = sealer(secrets);
  const redact = redactor(Object.values(secrets));
  return {
    async read(files) {
      if (Object.keys(files).length === 0) return undefined;
      const { readProject } = await import("./read-project");
      const project = readProject(files, checker)?.project;
      return project && unseal(project);
    },
    async write(project, files) {
      const { writeProject } = await import("./write-project");
      return writeProject(redact(seal(project)), files, checker);
    },
  };
}
