import type { z } from "zod";
import { type Embedding, embeddingOf } from "./embedding";
import { isRecord } from "./values";

type Schema = z.core.$ZodType;

/** What a schema says of one value in it, with wrappers and unions seen through. */
interface Slot extends Embedding {
  /** Only a string will do. */
  wantsText?: boolean;
  /** For an object with a fixed set of keys. */
  knownKeys?: string[];
  /** For a record: the schema of its keys. */
  keys?: Schema;
  /** The schema of the value at a key or an index. */
  child?(key: string | number): Schema | undefined;
}

/** Looks at the part of a schema that applies to this value. With `closed`, even a loose object has fixed keys. */
export function slotOf(schema: Schema | undefined, value: unknown, closed = false): Slot {
  if (!schema) return {};
  return { ...inspect(schema, value, closed), ...embeddingOf(schema) };
}

function inspect(schema: Schema, value: unknown, closed: boolean): Slot {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return slotOf(def.innerType, value, closed);
  switch (def.type) {
    case "lazy":
      return slotOf(def.getter(), value, closed);
    case "pipe":
      return slotOf(def.in._zod.def.type === "transform" ? def.out : def.in, value, closed);
    case "string":
      return { wantsText: true };
    case "array":
      return { child: () => def.element };
    case "tuple":
      return { child: (index) => def.items[Number(index)] ?? def.rest ?? undefined };
    case "record":
      return { keys: def.keyType, child: () => def.valueType };
    case "object": {
      const { shape, catchall } = def;
      const fixed = closed || !catchall || catchall._zod.def.type === "never";
      return {
        knownKeys: fixed ? Object.keys(shape) : undefined,
        child: (key) => (Object.hasOwn(shape, key) ? shape[key] : fixed ? undefined : catchall),
      };
    }
    case "intersection": {
      const [left, right] = [slotOf(def.left, value, closed), slotOf(def.right, value, closed)];
      return {
        knownKeys: left.knownKeys && right.knownKeys && [...left.knownKeys, ...right.knownKeys],
        child: (key) => left.child?.(key) ?? right.child?.(key),
      };
    }
    case "union":
      return bestOption(
        def.options.map((option) => slotOf(option, value, closed)),
        value,
      );
    default:
      return {};
  }
}

/** The option of a union that has the value's structure and knows most of its keys. */
function bestOption(options: Slot[], value: unknown): Slot {
  const isObject = (slot: Slot): boolean => slot.knownKeys !== undefined || slot.keys !== undefined;
  if (Array.isArray(value)) return options.find((slot) => slot.child && !isObject(slot)) ?? {};
  if (!isRecord(value)) return options.find((slot) => slot.embed) ?? {};
  const misfits = (slot: Slot): number =>
    Object.entries(value).filter(([key, field]) => {
      const child = slot.child?.(key) as z.core.$ZodTypes | undefined;
      return !child || (child._zod.def.type === "literal" && !child._zod.def.values.includes(field as string));
    }).length;
  return options.filter(isObject).sort((a, b) => misfits(a) - misfits(b))[0] ?? {};
}
