/** Valid syntax that a grammar rejects, and what to show the grammar in its place. */
export type Gap = [pattern: RegExp, filler: string];

/** The gaps of the TypeScript and JavaScript grammars. */
export const SCRIPT_GAPS: Gap[] = [
  // `<p>Tom & Jerry</p>`. A bar is valid wherever an ampersand is.
  [/&/g, "|"],
  // `import("a").B<C>` and `typeof import("a")`, as types.
  [/(?<=typeof )import\([^()\n]+\)|\bimport\([^()\n]+\)(?=\.(?!then\b))/g, "_"],
  [/(?<=\bexport )type(?= \*)/g, " "],
  // A reserved word as a JSX attribute, as Preact's `class` and `for` are.
  [/(?<=\s)(?:class|for|default|in|is|as|async|switch|case|do|if)(?==["'{]|[:-][\w-]+=)/g, "_"],
  // Variance, as in `<in out T>`.
  [/(?<=[<,]\s{0,40})(?:in out|in|out)(?= [A-Z])/g, " "],
  // Type arguments on a tagged template.
  [/(?<=\w)<(?:[^`<>]|<[^`<>]*>){1,200}>(?=`)/g, " "],
];

/** The gaps of the C# grammar. */
export const CSHARP_GAPS: Gap[] = [
  // `#if` in the middle of a statement or a declaration. The first branch is read.
  [/^[ \t]*#(?:else|elif)\b[^#]*#endif.*|^[ \t]*#(?:if|endif)\b.*/gm, " "],
  // An empty collection expression.
  [/(?<=(?:[=(,:?>]|return) ?)(?<![\w>\]][?>])\[\]/g, "_"],
];

/** Every character keeps its place, so the tree that this text gives also fits the real one. */
export function fillGaps(text: string, gaps: Gap[]): string {
  return gaps.reduce((rest, [pattern, filler]) => rest.replace(pattern, (gap) => gap.replace(/[^\n]/g, filler)), text);
}
