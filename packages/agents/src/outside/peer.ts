import { SparloopError } from "@sparloop/core";

/** Loads an optional package. If it is missing, the error gives the install command. */
export async function loadPeer<Module>(user: string, name: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = `${user} needs the package ${name}, which is not installed. Run: npm install ${name}`;
    throw new SparloopError("misuse", message, { cause });
  }
}
