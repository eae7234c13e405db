import { bareName, type CodeSymbol, type Field, type Files, isHistory, isTest } from "./facts";

const MARKS = /^(\w+[.\\])*(Entity|Table|Schema|Document|MappedSuperclass|Embeddable)\b/;
const BASES = /^(Model|SQLModel|Document|AbstractUser|AbstractBaseUser|ApplicationRecord|Authenticatable)$/;
const COLUMNS = /^(\w+\.)*(Column\(|Mapped\[)|^models\.\w+\(/;
const PLACES = /(^|\/)(models?|entit(y|ies))(\/|\.\w+$)|\.(model|entity)\.\w+$/i;
const MAX_DEPTH = 8;

/** A type or a table that holds the app's data. */
export interface DataModel extends Pick<CodeSymbol, "name" | "file" | "line"> {
  /** Those that it inherits from the project's own types come first. */
  fields: Field[];
}

/**
 * Tables and schemas, and the classes that a mark, a base, their columns or their place shows to be models.
 * What is stored comes first.
 */
export function findModels(files: Files): DataModel[] {
  const types = [...files]
    .filter(([file]) => !isTest(file))
    .flatMap(([file, { declarations }]) =>
      declarations.filter(({ kind }) => /class|interface|model/.test(kind)).map((type) => ({ ...type, file })),
    );
  const byName = new Map<string, CodeSymbol[]>();
  for (const type of types) byName.set(type.name, [...(byName.get(type.name) ?? []), type]);
  const lineage = (type: CodeSymbol, depth = 0): CodeSymbol[] => {
    const bases = (depth < MAX_DEPTH ? (type.bases ?? []) : []).flatMap((base) => {
      const named = byName.get(bareName(base))?.filter((other) => other !== type && other.kind === "class") ?? [];
      return named.find(({ file }) => file === type.file) ?? (named.length === 1 ? named : []);
    });
    return [...bases.flatMap((base) => lineage(base, depth + 1)), type];
  };

  const found = types.flatMap((type) => {
    const line = lineage(type);
    const fields = new Map(line.flatMap(({ fields = [] }) => fields.map((field) => [field.name, field])));
    const isModel =
      line.some(isMarked) || (PLACES.test(type.file) && !type.parent && !/\.(py|[jt]sx|vue|svelte)$/.test(type.file));
    const model = { name: type.name, file: type.file, line: type.line, fields: [...fields.values()] };
    return isModel && fields.size > 0 ? [{ model, stored: line.some(isStored) }] : [];
  });
  const models = found.sort((a, b) => Number(b.stored) - Number(a.stored)).map(({ model }) => model);
  // A migration shows a table as it once was, so it counts only where nothing else describes the data.
  const current = models.filter(({ file }) => !isHistory(file));
  return current.length > 0 ? current : models;
}

function isMarked(type: CodeSymbol): boolean {
  return isStored(type) || type.kind === "model" || (type.bases ?? []).some((base) => bareName(base) === "BaseModel");
}

/** Whether it is a table or a collection, and not only the shape of a request or an answer. */
function isStored({ kind, decorators = [], bases = [], fields = [] }: CodeSymbol): boolean {
  return (
    (kind === "model" && !fields.some(({ type = "" }) => /^(z|v|yup|Joi)\b/.test(type))) ||
    decorators.some((text) => MARKS.test(text)) ||
    bases.some((base) => BASES.test(bareName(base))) ||
    fields.some(({ type = "" }) => COLUMNS.test(type))
  );
}
