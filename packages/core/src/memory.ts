import type { Tool } from "./tool";

/** What is known of a project from earlier work. The planner and the generator get it, and the judge never does. */
export interface ProjectMemory {
  /** What a new conversation about `task` should know, as text within the memory's token budget. It may be empty. */
  recall(task: string): Promise<string>;
  /** Tools that search the memory and the code's symbols. */
  tools?: Tool[];
  /** Called as a sprint ends, with no model, for each criterion whose checks failed and were then made to pass. */
  rememberFix?(fix: {
    criterion: string;
    failure: string;
    /** What mended this one failure, in the words of the generator if it gave any. */
    summary: string;
    files: string[];
    commit: string;
  }): Promise<void>;
}
