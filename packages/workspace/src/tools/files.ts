import { constants, type FileHandle, mkdir, open, readlink } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { SparloopError } from "@sparloop/core";
import { isWithin, realPath, remove } from "@sparloop/system";

const { O_RDONLY, O_WRONLY, O_CREAT, O_TRUNC, O_APPEND, O_NOFOLLOW, O_NONBLOCK, O_DIRECTORY } = constants;
const LARGEST_FILE = 32 * 2 ** 20;

/** The files of one folder, for code that runs outside the sandbox and must not be led out of it. */
export interface Files {
  dir: string;
  hidden: string[];
  /** The real path of a file. It throws if that is out of bounds. */
  locate(path: string): string;
  read(path: string): Promise<Buffer>;
  /** Writes a file, and makes its folders. */
  write(path: string, content: string | Uint8Array): Promise<void>;
  /** Adds to the end of a file, which it makes if need be. */
  append(path: string, content: string): Promise<void>;
  /** Removes a file, a folder or a link, and never what a link leads to. */
  remove(path: string): Promise<void>;
}

/** Gives access to `dir`, which lies in `root`, except for `.git` and what is `hidden`. */
export function confinedFiles({ root, dir, hidden }: { root: string; dir: string; hidden: string[] }): Files {
  const inside = hidden.filter((path) => path !== root && isWithin(root, path));

  function locate(path: string): string {
    const real = realPath(resolve(dir, path));
    if (!isWithin(dir, real)) throw refusal(path, "is outside the project's folder, or a link that leads out of it");
    const isGit = relative(root, real).toLowerCase().split(sep).includes(".git");
    if (isGit || inside.some((folder) => isWithin(folder, real))) throw refusal(path, "belongs to the harness");
    return real;
  }

  /** A running command can swap a folder for a link after `locate`, so on Linux the folder is held while it is used. */
  async function inParent<T>(real: string, use: (path: string) => Promise<T>): Promise<T> {
    if (process.platform !== "linux") return use(real);
    const parent = await open(dirname(real), O_RDONLY | O_DIRECTORY);
    try {
      const held = `/proc/self/fd/${parent.fd}`;
      if ((await readlink(held)) !== dirname(real)) throw refusal(relative(dir, real), "is reached through a link");
      return await use(join(held, basename(real)));
    } finally {
      await parent.close();
    }
  }

  async function makeFolder(real: string): Promise<void> {
    if (real === root) return;
    await makeFolder(dirname(real));
    await inParent(real, (path) => mkdir(path)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
    });
  }

  async function withFile<T>(path: string, flags: number, use: (file: FileHandle) => Promise<T>): Promise<T> {
    const real = locate(path);
    let file: FileHandle | undefined;
    try {
      if (real === dir) throw refusal(path, "is a folder");
      if (flags & O_CREAT) await makeFolder(dirname(real));
      file = await inParent(real, (at) => open(at, flags | O_NOFOLLOW | O_NONBLOCK));
      const entry = await file.stat();
      if (!entry.isFile()) throw refusal(path, entry.isDirectory() ? "is a folder" : "is not a plain file");
      if (entry.size > LARGEST_FILE) throw refusal(path, "is larger than 32 MB");
      return await use(file);
    } catch (error) {
      const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ""];
      throw reason ? refusal(path, reason) : error;
    } finally {
      await file?.close();
    }
  }

  return {
    dir,
    hidden: inside,
    locate,
    read: (path) => withFile(path, O_RDONLY, (file) => file.readFile()),
    write: (path, content) => withFile(path, O_WRONLY | O_CREAT | O_TRUNC, (file) => file.writeFile(content)),
    append: (path, content) => withFile(path, O_WRONLY | O_CREAT | O_APPEND, (file) => file.writeFile(content)),
    remove: (path) => inParent(join(locate(dirname(path)), basename(path)), remove),
  };
}

const REASONS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder",
  ENOTDIR: "has a file where its path needs a folder",
  ELOOP: "is a link that leads nowhere",
  ENXIO: "is not a plain file",
  EACCES: "may not be opened",
};

function refusal(path: string, reason: string): SparloopError {
  return new SparloopError("misuse", `${path} ${reason}.`);
}
