import { z } from "zod";
import { encodingSchema, fitsEncoding, NOT_BASE64 } from "../checks/bytes";
import { jsonExpectSchema, saveSchema } from "../checks/json-path";
import { matcherSchema } from "../checks/matcher";
import { addressFields } from "../checks/origins";
import { variableNameSchema } from "../checks/variable-name";
import { timeoutSchema } from "../checks/waiting";

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const headerName = z.string().regex(TOKEN, "a header's name is letters, digits and dashes");
const headerValue = z.string().regex(/^(\t|[^\p{Cc}])*$/u, "a header cannot hold a line break or a control character");

/** The fields of a `request` step. */
export const requestSchema = z
  .strictObject({
    ...addressFields,
    method: z.string().regex(TOKEN, "a method is one word, such as POST").optional(),
    headers: z.record(headerName, headerValue).optional(),
    json: z.unknown().optional(),
    body: z.string().optional(),
    encoding: encodingSchema,
    expect: z
      .strictObject({
        status: matcherSchema.optional(),
        headers: z
          .record(headerName, matcherSchema)
          .refine((headers) => Object.keys(headers).length > 0, "it is empty, so it cannot fail")
          .optional(),
        text: matcherSchema.optional(),
        json: jsonExpectSchema.optional(),
      })
      .optional(),
    save: saveSchema.optional(),
    saveHeaders: z.record(variableNameSchema, headerName).optional(),
    retry: z.boolean().optional(),
    followRedirects: z.boolean().optional(),
    timeoutMs: timeoutSchema,
  })
  .refine(({ json, body }) => json === undefined || body === undefined, 'give either "json" or "body", not both')
  .refine(({ body, encoding }) => fitsEncoding(body, encoding), { path: ["body"], message: NOT_BASE64 });

/** The fields of a `request` step. */
export type RequestInput = z.infer<typeof requestSchema>;

/** Whether a request asserts something. */
export function asserts({ expect }: RequestInput): boolean {
  return Object.keys(expect ?? {}).length > 0;
}

/** The variables that a request saves. */
export function saves({ save, saveHeaders }: RequestInput): string[] {
  return Object.keys({ ...save, ...saveHeaders });
}
