import { z } from "zod";

/** The `encoding` field of a step that sends a text, which lets the text stand for any bytes. */
export const encodingSchema = z.literal("base64").optional();

/** What is wrong with a text for which {@link fitsEncoding} does not hold. */
export const NOT_BASE64 = 'it is not base64: give only letters, digits, + and /, with no "data:" before them';

/** Whether a text can be decoded. Node would skip what cannot, and send other bytes than were meant. */
export function fitsEncoding(text: string | undefined, encoding: "base64" | undefined): boolean {
  return !encoding || (text !== undefined && /^[A-Za-z\d+/]*={0,2}$/.test(text.replace(/\s+/g, "")));
}
