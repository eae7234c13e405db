import { imageMeta } from "image-meta";
import { type Json, schemasOf } from "./stand-in";

/** What Anthropic and OpenAI both refuse in a list of tools. */
export function* toolRefusals(tools: { name: string; schema: Json }[]): Generator<string> {
  if (new Set(tools.map(({ name }) => name)).size < tools.length) yield "tool names must be unique";
  for (const { name, schema } of tools) {
    if (!/^[\w-]{1,64}$/.test(name)) yield `the tool name ${name} does not match the pattern`;
    if (schema?.type !== "object") yield `${name}: the schema must be of type object`;
    for (const keyword of ["anyOf", "oneOf", "allOf", "enum", "not"]) {
      if (schema?.[keyword]) yield `${name}: ${keyword} is not supported at the top level`;
    }
  }
}

/** What OpenAI and Gemini both refuse in a schema. */
export function* itemRefusals({ name, schema }: { name: string; schema: Json }): Generator<string> {
  for (const part of schemasOf(schema))
    if (part.type === "array" && !part.items) yield `${name}: an array schema is missing items`;
}

/** Pictures that are not what they claim to be, or are past a provider's limits. */
export function* imageRefusals(
  images: { mediaType: string; data: string }[],
  limits: { count: number; bytes: number; side?: number },
): Generator<string> {
  if (images.length > limits.count) yield `more than ${limits.count} images`;
  for (const { mediaType, data } of images) {
    if (data.length > limits.bytes) yield "an image is too large";
    try {
      const { type, width = 0, height = 0 } = imageMeta(Buffer.from(data, "base64"));
      if (mediaType !== `image/${type?.replace("jpg", "jpeg")}`) yield `an image is not of its type, ${mediaType}`;
      if (Math.max(width, height) > (limits.side ?? Infinity)) yield "an image's dimensions are over the limit";
    } catch {
      yield "an image could not be processed";
    }
  }
}

/** Each call needs exactly one result, and each result a call. */
export function* pairRefusals(calls: string[], results: string[]): Generator<string> {
  if (calls.toSorted().join() !== results.toSorted().join())
    yield `the calls [${calls}] are followed by the results [${results}]`;
}
