import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf, SparloopError } from "../entries/index";

/** Writes a file that the user asked for, and makes its folder. A path that cannot be written is bad input. */
export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (cause) {
    throw new SparloopError("misuse", `${path} cannot be written (${messageOf(cause)}). Choose another path.`, {
      cause,
    });
  }
}
