import type { MatchLogic } from "@pydantic/genai-prices";
import type { Tokens } from "./model";

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  /** For input that is read from a cache. The same as `input` unless given. */
  cacheRead?: number;
  /** For input that is written to a cache. The same as `input` unless given. */
  cacheWrite?: number;
}

/** What is known of a model's price and size. */
export interface Listing {
  priced: boolean;
  contextWindow?: number;
  /** Dollars, or undefined if the price is unknown. */
  cost(tokens: Tokens): number | undefined;
}

/** Looks a model up in the price list. The user's own price comes first. */
export async function lookUpModel(providerId: string, id: string, price?: Price): Promise<Listing> {
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const provider = findProvider({ providerId });
  const found = provider && calcPrice({ input_tokens: 1 }, id, { providerId })?.model;
  const model = found && (namesExactly(found.match, id) || essence(found.id) === essence(id)) ? found : undefined;
  const contextWindow = model?.context_window;

  if (price) return { priced: true, contextWindow, cost: (tokens) => costAt(price, tokens) };
  // The list also has entries with no prices in them.
  if (!model || Object.keys(model.prices).length === 0) return { priced: false, contextWindow, cost: () => undefined };
  return {
    priced: true,
    contextWindow,
    cost({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }) {
      const usage = {
        input_tokens: Math.max(inputTokens, cacheReadTokens + cacheWriteTokens),
        output_tokens: outputTokens,
        cache_read_tokens: cacheReadTokens,
        cache_write_tokens: cacheWriteTokens,
      };
      return calcPrice(usage, id, { providerId })?.total_price;
    },
  };
}

function costAt(
  price: Price,
  { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: Tokens,
): number {
  const { input, output, cacheRead = input, cacheWrite = input } = price;
  const uncached = Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens);
  return (uncached * input + cacheReadTokens * cacheRead + cacheWriteTokens * cacheWrite + outputTokens * output) / 1e6;
}

function namesExactly(match: MatchLogic, id: string): boolean {
  if ("or" in match) return match.or.some((option) => namesExactly(option, id));
  return "equals" in match && match.equals.toLowerCase() === id.toLowerCase();
}

/**
 * An id without its vendor, region and release date. The list matches by prefix and by substring, and would price a
 * model that is newer than the list as its older namesake. Two ids are one model only if this is the same.
 */
function essence(id: string): string {
  return id
    .toLowerCase()
    .replace(/^.*\/|^([a-z-]+\.)+/, "")
    .replace(/-v\d+:\d+$|(?<=claude.*)-v\d+$/, "")
    .replace(/[-@](\d{8}|\d{4}-\d\d-\d\d|latest|preview(-\d\d-\d+)?)$/, "")
    .replaceAll(".", "-");
}
