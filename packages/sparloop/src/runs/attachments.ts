import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type AttachedFile, messageOf, type Redact, SparloopError, type Store } from "@sparloop/core";
import { z } from "zod";

const MOST = 10;
const LARGEST_MB = 20;
/** What every provider takes. Ten pictures of this weight fit in one request. */
const PICTURE = { side: 2000, bytes: 1_000_000 };

/** A file that comes with the prompt: its path, or its name and bytes. */
export type Attachment = string | { name: string; data: Uint8Array };

/** An attachment that has been read. The view of a picture is base64. */
interface ReadAttachment {
  file: AttachedFile;
  data: Uint8Array;
  view?: string;
}

const fileName = z
  .string()
  .regex(/^(?!\.\.?$)[^/\\\p{Cc}]{1,100}$/u, "must be a file name of up to 100 characters, with no folder");

/** The schema of the option `attachments`. */
export const attachmentsOption = z
  .array(
    z.union(
      [z.string().min(1), z.strictObject({ name: fileName, data: z.instanceof(Uint8Array) })],
      "must be a path, or { name, data } with a plain file name and bytes",
    ),
  )
  .max(MOST, `takes at most ${MOST} files`)
  .refine((all) => new Set(all.map(nameOf)).size === all.length, "has two files of the same name. Rename one");

/** The name that models know an attachment by. */
export function nameOf(attachment: Attachment): string {
  return typeof attachment === "string" ? basename(attachment) : attachment.name;
}

/** An attachment's name and bytes. It throws for a file that is missing, empty or too large. */
export async function loadAttachment(attachment: Attachment): Promise<Exclude<Attachment, string>> {
  const name = nameOf(attachment);
  const checkSize = (size: number): void => {
    if (size === 0) throw refusal(name, "is empty. Leave it out");
    if (size > LARGEST_MB * 2 ** 20) throw refusal(name, `is larger than ${LARGEST_MB} MB. Attach a smaller copy`);
  };
  if (typeof attachment !== "string") {
    checkSize(attachment.data.length);
    return attachment;
  }
  const unreadable = (cause: unknown): never => {
    throw refusal(attachment, `cannot be read (${messageOf(cause)}). Check its path`);
  };
  const entry = await stat(attachment).catch(unreadable);
  if (!entry.isFile()) throw refusal(attachment, "is not a file. Attach each file by itself");
  checkSize(entry.size);
  return { name, data: await readFile(attachment).catch(unreadable) };
}

/** Reads an attachment, and makes its view. */
export async function readAttachment(attachment: Attachment): Promise<ReadAttachment> {
  const { name, data } = await loadAttachment(attachment);
  const shown = await viewOf(name, data).catch((cause: unknown) => {
    throw refusal(name, `cannot be opened (${messageOf(cause)}). Export it again`);
  });
  const stored = `attachments/${createHash("sha256").update(name).update(data).digest("hex").slice(0, 32)}`;
  return { file: { name, stored, view: shown?.kind }, data, view: shown?.content };
}

/** Puts attachments in a run's store. A secret in a text is taken out first. */
export async function storeAttachments(
  all: ReadAttachment[],
  { store, runId, redact }: { store: Store; runId: string; redact: Redact },
): Promise<void> {
  for (const { file, data, view } of all) {
    const safe = view !== undefined && file.view === "text" ? redact(view) : view;
    await store.put(runId, file.stored, safe !== view && isUtf8(data) ? Buffer.from(safe ?? "") : data);
    if (safe !== undefined) await store.put(runId, `${file.stored}.view`, Buffer.from(safe));
  }
}

/** An attachment for a job that waits in a store. A secret in a text is taken out, as a run does. */
export async function redactAttachment(attachment: Attachment, redact: Redact): Promise<Attachment> {
  const { name, data } = await loadAttachment(attachment);
  const text = textOf(data);
  const safe = redact(text);
  return { name: redact(name), data: safe === text ? data : Buffer.from(safe ?? "") };
}

type View = { kind: AttachedFile["view"]; content: string };

async function viewOf(name: string, data: Uint8Array): Promise<View | undefined> {
  if (/\.(png|jpe?g|webp|gif|avif|tiff?)$/i.test(name)) return pictureOf(data);
  if (/\.pdf$/i.test(name)) {
    const { extractText, getDocumentProxy } = await import("unpdf");
    // PDF.js takes over the bytes that it is given, and would print its warnings.
    const pdf = await getDocumentProxy(new Uint8Array(data), { verbosity: 0 });
    const content = (await extractText(pdf).finally(() => pdf.destroy())).text.join("\n\n").trim();
    return content ? { kind: "text", content } : undefined;
  }
  const content = textOf(data);
  return content === undefined ? undefined : { kind: "text", content };
}

function textOf(data: Uint8Array): string | undefined {
  return isUtf8(data) && !data.includes(0) ? new TextDecoder().decode(data).replace(/\r\n?/g, "\n") : undefined;
}

async function pictureOf(data: Uint8Array): Promise<View> {
  const { default: sharp } = await import("sharp");
  const fitted = sharp(data)
    .autoOrient()
    .resize(PICTURE.side, PICTURE.side, { fit: "inside", withoutEnlargement: true });
  const png = await fitted.clone().png().toBuffer();
  if (png.length <= PICTURE.bytes) return { kind: "image/png", content: png.toString("base64") };
  const jpeg = await fitted.flatten({ background: "white" }).jpeg({ quality: 70 }).toBuffer();
  return { kind: "image/jpeg", content: jpeg.toString("base64") };
}

function refusal(name: string, why: string): SparloopError {
  return new SparloopError("misuse", `The attachment ${name} ${why}.`);
}
