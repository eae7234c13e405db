import type Anthropic from "@anthropic-ai/sdk";
import { type Agent, SparloopError } from "@sparloop/core";
import { z } from "zod";
import { keepCached } from "../loop/keep-cached";
import type { Model } from "../loop/model";
import { checkOptions, type ModelOptions } from "../loop/options";
import { lookUpModel } from "../loop/price";
import { cachedRequest } from "../loop/thread";
import { runToolLoop } from "../loop/tool-loop";
import { claudeModel, fallbackFor } from "./claude-model";
import type { Block } from "./messages";

/** The newest Opus that every account can use: its successor refuses those that keep data for under 30 days. */
const DEFAULT_MODEL = "claude-opus-5-5";

const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;

/** Options of {@link anthropic}. */
export interface AnthropicOptions extends ModelOptions {
  /** The model's id at the host that is used. `claude-opus-5-5` unless given. */
  model?: string;
  /** The model that goes on with a step that the first declines, or false for none. By default, one that Anthropic names for this. */
  fallbackModel?: string | false;
  /** `ANTHROPIC_API_KEY` unless given. */
  apiKey?: string;
  /** `ANTHROPIC_BASE_URL` unless given, and otherwise Anthropic's API. */
  baseURL?: string;
  /** A client of your own, such as `AnthropicBedrock` or `AnthropicVertex`. Its own retries are not used. */
  client?: { messages: { stream(...args: never[]): unknown } };
  /** How hard the model works on each reply. The model's own default unless given. */
  effort?: (typeof EFFORTS)[number];
}

/** Claude, through the Messages API: with streaming, adaptive thinking, prompt caching and images. */
export function anthropic(options: AnthropicOptions = {}): Agent {
  checkOptions("anthropic", options, {
    model: z.string().min(1).optional(),
    fallbackModel: z.union([z.string().min(1), z.literal(false)]).optional(),
    apiKey: z.string().optional(),
    baseURL: z.string().optional(),
    client: z.object({ messages: z.object({ stream: z.function() }) }).optional(),
    effort: z.enum(EFFORTS).optional(),
  });
  if (options.client && (options.apiKey || options.baseURL)) {
    throw new SparloopError(
      "misuse",
      "anthropic() was given a client and also apiKey or baseURL. Set those on the client.",
    );
  }
  const id = options.model ?? DEFAULT_MODEL;
  const name = `anthropic/${id}`;
  const host = hostOf(options.client);
  /** When each kept conversation was last read, by the time of its last request. Several commands may keep one warm in turn. */
  const lastRead = new Map<number, number>();

  async function open(): Promise<Model<Block>> {
    const client = (options.client as Anthropic | undefined) ?? (await connect(options));
    const settings = { ...options, client, host };
    const model = await claudeModel(id, settings);
    const spareId = options.fallbackModel ?? fallbackFor(id);
    if (!spareId) return model;
    // The user's price is that of the first model, so it stands in only for a price that is not known.
    const spare = await claudeModel(spareId, { ...settings, price: undefined });
    return { ...model, fallback: { ...spare, cost: (tokens) => spare.cost(tokens) ?? model.cost(tokens) } };
  }

  return {
    name,
    async prepare() {
      const secrets = options.client ? secretsOf(options.client) : [connectionOf(options).apiKey];
      const { priced } = await lookUpModel(host, id, options.price);
      return { priced, secrets };
    },
    run: async (task) => runToolLoop(task, await open(), options.retry),
    async keepWarm(state, watch) {
      const cached = cachedRequest<Block>(state, name);
      if (!cached) return;
      const { request, at } = cached;
      lastRead.set(at, await keepCached(await open(), request, lastRead.get(at) ?? at, watch));
    },
  };
}

async function connect(options: AnthropicOptions): Promise<Anthropic> {
  const connection = connectionOf(options);
  const { default: Client } = await import("@anthropic-ai/sdk");
  return new Client({ ...connection, logLevel: "off" });
}

function connectionOf(options: AnthropicOptions): { apiKey: string; baseURL?: string } {
  const apiKey = (options.apiKey ?? process.env.ANTHROPIC_API_KEY)?.trim();
  const baseURL = (options.baseURL ?? process.env.ANTHROPIC_BASE_URL)?.trim() || undefined;
  if (!apiKey) {
    throw new SparloopError(
      "credentials",
      "ANTHROPIC_API_KEY is not set. Create a key at https://platform.claude.com/settings/keys, " +
        "then run `export ANTHROPIC_API_KEY=...`. A program can also pass anthropic({ apiKey }).",
    );
  }
  if (!/^[!-~]+$/.test(apiKey)) {
    throw new SparloopError(
      "credentials",
      "The Anthropic API key holds a space or a character that is not ASCII. Copy it again.",
    );
  }
  if (baseURL && !z.url({ protocol: /^https?$/ }).safeParse(baseURL).success) {
    throw new SparloopError("misuse", `"${baseURL}" is not an http or https URL. Fix baseURL or ANTHROPIC_BASE_URL.`);
  }
  return { apiKey, baseURL };
}

/** Whose prices apply, by the price list's name for the host. */
function hostOf(client: object = {}): string {
  if ("awsRegion" in client) return "aws";
  return "projectId" in client ? "google" : "anthropic";
}

function secretsOf(client: object): string[] {
  return ["apiKey", "authToken", "accessToken", "awsSecretKey", "awsSessionToken"]
    .map((field): unknown => Reflect.get(client, field))
    .filter((value): value is string => typeof value === "string" && value !== "");
}
