import { createRequire } from "node:module";
import { messageOf, SparloopError } from "@sparloop/core";

const PACKAGE = "@huggingface/transformers";
const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";
/** 8-bit weights are a quarter of the download. One thread leaves the other cores to the app under test. */
const RUNTIME = { dtype: "q8", session_options: { intraOpNumThreads: 1 } };

/** Turns texts into vectors of length 1, whose dot product is high where the meaning is close. */
export interface Embedder {
  /** Vectors are cached under this name. */
  model: string;
  embed(texts: string[]): Promise<Float32Array[]>;
}

type Extract = (texts: string[], options: { pooling: "mean"; normalize: true }) => Promise<{ tolist(): number[][] }>;

/** The little that is used of the optional package, whose own types may not be installed. */
interface Transformers {
  pipeline(task: "feature-extraction", model: string, options: typeof RUNTIME): Promise<Extract>;
}

/**
 * The embedder for a model's name on Hugging Face, or for an absolute folder. With no model named, it is the default
 * one if the optional package is installed, and otherwise none.
 */
export function chooseEmbedder(choice: string | false | undefined): Embedder | undefined {
  const named = choice ?? (process.env.SPARLOOP_EMBEDDINGS || undefined);
  if (named === false || named === "off") return undefined;
  const require = createRequire(import.meta.url);
  try {
    require.resolve(PACKAGE);
  } catch (cause) {
    if (named === undefined) return undefined;
    const message = `The embedding model "${named}" needs a package that is not installed. Run: npm install ${PACKAGE}`;
    throw new SparloopError("misuse", message, { cause });
  }
  const model = named ?? DEFAULT_MODEL;
  const load = async (): Promise<Extract> => {
    try {
      return await (require(PACKAGE) as Transformers).pipeline("feature-extraction", model, RUNTIME);
    } catch (cause) {
      throw new Error(`the model "${model}" did not load (${messageOf(cause)})`, { cause });
    }
  };
  let loading: Promise<Extract> | undefined;
  return {
    model,
    async embed(texts) {
      loading ??= load();
      const output = await (await loading)(texts, { pooling: "mean", normalize: true });
      return output.tolist().map((vector) => Float32Array.from(vector));
    },
  };
}
