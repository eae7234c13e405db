import { splitOutside, textOfWord, withShortForm, wordOfText } from "@sparloop/core";
import { z } from "zod";
import { withEmbedding } from "../checks/embedding";
import { asText, openQuote, show } from "../checks/values";

/** Which elements of a page a step means. It has exactly one of the first six fields, `name` aside. */
export interface Target {
  role?: string;
  name?: string;
  label?: string;
  placeholder?: string;
  text?: string;
  testId?: string;
  css?: string;
  hasText?: string;
  within?: Target;
  nth?: number;
  exact?: boolean;
}

const KINDS = ["role", "label", "placeholder", "text", "testId", "css"] as const;

/** A role that is not among these would match nothing, and so would always be absent. */
const ROLES = `alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
  combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic
  grid gridcell group heading img insertion link list listbox listitem log main mark marquee math menu menubar menuitem
  menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup
  region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong subscript
  superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`.split(
  /\s+/,
);

const text = z.string().min(1);

const cssSchema = withEmbedding(z.string().min(1), {
  embed(value, { before }) {
    if (before === "") return asText(value);
    const special = openQuote(before) ? /["'\\\n\r\f]/g : /[^\w\u0080-\uffff-]/g;
    return asText(value).replace(special, (character) => `\\${character.charCodeAt(0).toString(16)} `);
  },
});

/** The schema of {@link Target}. */
export const targetSchema: z.ZodType<Target> = z
  .strictObject({
    role: z.enum(ROLES).optional(),
    name: text.optional(),
    label: text.optional(),
    placeholder: text.optional(),
    text: text.optional(),
    testId: text.optional(),
    css: cssSchema.optional(),
    hasText: text.optional(),
    within: z.lazy(() => targetSchema).optional(),
    nth: z.number().int().optional(),
    exact: z.boolean().optional(),
  })
  .superRefine((target, context) => {
    const kinds = KINDS.filter((kind) => target[kind] !== undefined);
    if (kinds.length !== 1) {
      const has = kinds.length ? `it has ${kinds.join(" and ")} (narrow it with "hasText" or "within")` : "it has none";
      context.addIssue(`a target needs exactly one of ${KINDS.join(", ")}, and ${has}`);
    } else if (target.name !== undefined && target.role === undefined) {
      context.addIssue({ code: "custom", path: ["name"], message: 'it goes only with "role"' });
    }
  });

// Models put the quotes around a whole target as readily as around its name.
withShortForm(targetSchema, {
  read: (word) => splitOutside(textOfWord(word), />/).reduce<Target | undefined>(targetOfPart, undefined),
  write: wordOfTarget,
});

function wordOfTarget(target: Target): string {
  const kind = KINDS.find((candidate) => target[candidate] !== undefined) ?? "css";
  const [head, name] = kind === "role" ? [target.role, target.name] : [kind, target[kind]];
  return [
    target.within && `${wordOfTarget(target.within)}>`,
    head,
    name && `:${wordOfText(name)}`,
    target.hasText && `~${wordOfText(target.hasText)}`,
    target.nth === undefined ? "" : `@${target.nth}`,
  ].join("");
}

/** One part of a target's short form: `button:Save`, `label:Title`, `row~Soup` or `listitem@0`. */
function targetOfPart(within: Target | undefined, part: string): Target {
  const [, rest = "", nth] = /^(.*?)(?:@(-?\d+))?$/s.exec(part) ?? [];
  const [head = "", ...hasText] = splitOutside(rest, /~/);
  const [, kind = "", name] = /^([^:]*)(?::(.+))?$/s.exec(head) ?? [];
  const isRole = name === undefined || !KINDS.some((one) => one === kind);
  return {
    ...(isRole ? { role: kind, ...(name && { name: textOfWord(name) }) } : { [kind]: textOfWord(name) }),
    ...(hasText.length > 0 && { hasText: textOfWord(hasText.join("~")) }),
    ...(nth && { nth: Number(nth) }),
    ...(within && { within }),
  };
}

/** A target in words: `button "Save" within dialog`. */
export function describeTarget(target: Target): string {
  const kind = KINDS.find((candidate) => target[candidate] !== undefined) ?? "css";
  return [
    kind === "role" ? target.role : `${kind} ${show(target[kind])}`,
    target.name !== undefined && show(target.name),
    target.hasText !== undefined && `with text ${show(target.hasText)}`,
    target.exact && "(exact)",
    target.nth !== undefined && `(nth ${target.nth})`,
    target.within && `within ${describeTarget(target.within)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
