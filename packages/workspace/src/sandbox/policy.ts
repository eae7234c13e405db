/** What a confined command may reach, beside the system's own programs. Every path is absolute. */
export interface Policy {
  cwd: string;
  writable: string[];
  readable: string[];
  /** Neither read nor written, even inside a path that is allowed. Allowed paths inside them stay allowed. */
  hidden: string[];
  /** The folder that stands in for `/tmp`. */
  tmp: string;
  /** Files of the system, each with the file that is shown in its place. */
  substitutes: Record<string, string>;
  /** The repository, which can be read and not written. */
  git?: {
    /** The `.git` in the writable folder. */
    pointer: string;
    /** The git directory that `pointer` is, or leads to. */
    adminDir: string;
    /** What is shown as `adminDir`. */
    ownDir: string;
    gitDir: string;
  };
}
