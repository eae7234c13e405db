import type { MatchLogic } from "@pydantic/genai-prices";
import type { Tokens } from "./model";

/** Dollars for a million tokens. */
export interface Price {
  /** Dollars for a million tokens of input. */
  input: number;
  /** Dollars for a million tokens of output. */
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

/** Models that are newer than the price list, and the listed ones whose price and window Anthropic says they have. */
const SUCCESSORS = { "claude-opus-5-6": "claude-opus-5-5", "claude-sonnet-5-6": "claude-sonnet-5-5" };
/** Such models with a price of their own, at Anthropic's API. */
const UNLISTED: Record<string, Price> = {
  "claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.2, cacheWrite: 10 },
};

/** Looks a model up in the price list. The user's own price comes first. */
export async function lookUpModel(providerId: string, id: string, price?: Price): Promise<Listing> {
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");

  function listed(name: string): Listing | undefined {
    const found = findProvider({ providerId }) && calcPrice({ input_tokens: 1 }, name, { providerId })?.model;
    if (!found || !(namesExactly(found.match, name) || essence(found.id) === essence(name))) return undefined;
    const contextWindow = found.context_window;
    // The list also has entries with no prices in them.
    if (Object.keys(found.prices).length === 0) return { priced: false, contextWindow, cost: () => undefined };
    return {
      priced: true,
      contextWindow,
      cost: (tokens) => calcPrice(countsOf(tokens), name, { providerId })?.total_price,
    };
  }

  function known(name: string): Listing | undefined {
    const earlier = Object.entries(SUCCESSORS).reduce((text, [newer, older]) => text.replace(newer, older), name);
    const own = providerId === "anthropic" && Object.hasOwn(UNLISTED, name) ? UNLISTED[name] : undefined;
    return (
      listed(name) ??
      listed(earlier) ??
      (own && { priced: true, contextWindow: 1e6, cost: (tokens) => costAt(own, tokens) })
    );
  }

  const listing = known(id);
  return {
    priced: Boolean(price ?? listing?.priced),
    contextWindow: listing?.contextWindow,
    cost(tokens) {
      if (price) return costAt(price, tokens);
      return (tokens.model === undefined ? undefined : known(tokens.model)?.cost(tokens)) ?? listing?.cost(tokens);
    },
  };
}

function countsOf({
  inputTokens,
  outputTokens,
  cacheReadTokens = 0,
  cacheWriteTokens = 0,
  hourWriteTokens = 0,
}: Tokens) {
  return {
    input_tokens: Math.max(inputTokens, cacheReadTokens + cacheWriteTokens),
    output_tokens: outputTokens,
    cache_read_tokens: cacheReadTokens,
    cache_write_tokens: cacheWriteTokens,
    cache_write_1h_tokens: Math.min(hourWriteTokens, cacheWriteTokens),
  };
}

function costAt({ input, output, cacheRead = input, cacheWrite = input }: Price, tokens: Tokens): number {
  const {
    input_tokens: all,
    cache_read_tokens: read,
    cache_write_tokens: written,
    cache_write_1h_tokens: long,
  } = countsOf(tokens);
  // A write that lasts an hour costs twice the price of input.
  const writes = (written - long) * cacheWrite + long * 2 * input;
  return ((all - read - written) * input + read * cacheRead + writes + tokens.outputTokens * output) / 1e6;
}

function namesExactly(match: MatchLogic, id: string): boolean {
  if ("or" in match) return match.or.some((option) => namesExactly(option, id));
  return "equals" in match && match.equals.toLowerCase() === id.toLowerCase();
}

/**
 * An id without its vendor, region and release date. The list matches by prefix and by substring, and would price a
 * model that is newer than the list as its older namesake. Two ids are one model only if this is the same.
 */
export function essence(id: string): string {
  return id
    .toLowerCase()
    .replace(/^.*\/|^([a-z-]+\.)+/, "")
    .replace(/-v\d+:\d+$|(?<=claude.*)-v\d+$/, "")
    .replace(/[-@](\d{8}|\d{4}-\d\d-\d\d|latest|preview(-\d\d-\d+)?)$/, "")
    .replaceAll(".", "-");
}
