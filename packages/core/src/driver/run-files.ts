import type { EvidenceLocker } from "../evidence";
import type { RunContext } from "./context";
import { storeError } from "./journal";

/** Stores one of the run's files, with secrets taken out of text, and resolves to its name. */
export async function putFile(context: RunContext, name: string, data: Uint8Array | string): Promise<string> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(context.redact(data)) : data;
  await context.store.put(context.journal.state().runId, name, bytes).catch((error: unknown) => {
    throw storeError(error);
  });
  return name;
}

/** Reads one of the run's files. */
export function getFile(context: RunContext, name: string): Promise<Uint8Array | undefined> {
  return context.store.get(context.journal.state().runId, name);
}

/** A locker for the evidence of the command that starts now. */
export function storedEvidence(context: RunContext): EvidenceLocker {
  const folder = `evidence/${context.journal.state().seq}`;
  let count = 0;
  return {
    telltales: context.telltales,
    async save({ kind, label, extension, data }) {
      const name = `${folder}/${++count}.${extension}`;
      const isZipped = kind === "trace" && extension === "zip" && typeof data !== "string";
      return {
        kind,
        label,
        name: await putFile(context, name, isZipped ? await context.redactTrace(data) : data),
      };
    },
    load: ({ name }) => getFile(context, name),
  };
}
