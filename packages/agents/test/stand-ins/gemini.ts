import { imageRefusals, itemRefusals, pairRefusals } from "./common-rules";
import { data, type Json, type StandIn, schemasOf } from "./stand-in";

const FINISH: Record<string, string> = { max_tokens: "MAX_TOKENS", refusal: "SAFETY" };
/** What `parameters`, the older of a declaration's two kinds of schema, may hold. */
const SUBSET =
  /^(type|format|title|description|nullable|enum|default|items|properties|required|anyOf|pattern|(min|max)\w+)$/;

const declarationsOf = (body: Json): Json[] => body.tools.flatMap((tool: Json) => tool.functionDeclarations);

/** Gemini writes only the keys that a schema in the older subset declares. */
function declaredIn(value: Json, schema: Json): Json {
  if (!schema?.type || !(value instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item) => declaredIn(item, schema.items));
  const declared = Object.entries(value).filter(([key]) => schema.properties?.[key]);
  return Object.fromEntries(declared.map(([key, field]) => [key, declaredIn(field, schema.properties[key])]));
}

/** The Gemini API, for a model of version 3. */
export const geminiApi: StandIn = {
  tools: (body) =>
    declarationsOf(body).map((one) => ({ name: one.name, schema: one.parametersJsonSchema ?? one.parameters })),
  *refusals(body) {
    for (const { name, parameters, parametersJsonSchema } of declarationsOf(body)) {
      if (!/^[a-z_][\w.:-]{0,63}$/i.test(name)) yield `the function name ${name} is not valid`;
      yield* itemRefusals({ name, schema: parametersJsonSchema ?? parameters });
      if (parametersJsonSchema && parametersJsonSchema.type !== "object")
        yield `${name}: the schema must be of type object`;
      for (const part of schemasOf(parameters)) {
        for (const key of Object.keys(part)) if (!SUBSET.test(key)) yield `${name}: unknown name "${key}"`;
        if (part.type === "object" && Object.keys(part.properties ?? {}).length === 0)
          yield `${name}: an object's properties must not be empty`;
      }
    }
    const having = (key: string, turn: Json): Json[] => turn?.parts.filter((part: Json) => part[key]) ?? [];
    const images = body.contents.flatMap((turn: Json) => having("inlineData", turn));
    yield* imageRefusals(
      images.map(({ inlineData }: Json) => ({ mediaType: inlineData.mimeType, data: inlineData.data })),
      { count: 3600, bytes: 20e6 },
    );
    for (const [index, turn] of body.contents.entries()) {
      if (turn.parts.length === 0) yield `turn ${index} is empty`;
      if (turn.role !== "model") continue;
      const calls = having("functionCall", turn);
      const results = having("functionResponse", body.contents[index + 1]);
      yield* pairRefusals(
        calls.map((part) => part.functionCall.name),
        results.map((part) => part.functionResponse.name),
      );
      if (calls[0] && calls[0].thoughtSignature !== "signed") yield "a function call is missing its thought signature";
    }
  },
  wire({ text, thinking, calls, stop, input, error }, body) {
    const schemaOf = (name: string): Json => declarationsOf(body).find((one) => one.name === name)?.parameters;
    const parts = [
      ...(thinking ? [{ text: thinking, thought: true }] : []),
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, json }, index) => ({
        functionCall: { name, args: declaredIn(JSON.parse(json), schemaOf(name)) },
        ...(index === 0 && { thoughtSignature: "signed" }),
      })),
    ];
    const usageMetadata = { promptTokenCount: input, candidatesTokenCount: 20 };
    return {
      start: "",
      ping: data({ candidates: [] }),
      content: data({ candidates: [{ content: { role: "model", parts } }] }),
      error: data({ error }),
      end: data({ candidates: [{ finishReason: FINISH[stop] ?? "STOP" }], usageMetadata }),
    };
  },
};
