import type Anthropic from "@anthropic-ai/sdk";
import { type Agent, SparloopError } from "@sparloop/core";
import { z } from "zod";
import type { Model } from "../loop/model";
import { checkOptions, type ModelOptions } from "../loop/options";
import { lookUpModel } from "../loop/price";
import { runToolLoop } from "../loop/tool-loop";
import { type Block, toParams } from "./messages";
import { readError, streamReply } from "./stream-reply";

/** The newest Opus whose price is known. */
export const DEFAULT_MODEL = "claude-opus-5-5";

const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;

/** Options of {@link anthropic}. */
export interface AnthropicOptions extends ModelOptions {
  /** The model's id at the host that is used. By default, the newest Opus whose price is known. */
  model?: string;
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
  const version = versionOf(id);
  const settings = {
    model: id,
    max_tokens: options.maxTokens ?? (version >= 4.5 ? 64_000 : 32_000),
    ...(version >= 4.6 && { thinking: { type: "adaptive" } as const }),
    ...(options.effort && { output_config: { effort: options.effort } }),
  };

  return {
    name,
    async prepare() {
      const secrets = options.client ? secretsOf(options.client) : [connectionOf(options).apiKey];
      const { priced } = await lookUpModel(hostOf(options.client), id, options.price);
      return { priced, secrets };
    },
    async run(task) {
      const client = (options.client as Anthropic | undefined) ?? (await connect(options));
      const { cost, contextWindow } = await lookUpModel(hostOf(options.client), id, options.price);
      const model: Model<Block> = {
        name,
        id,
        contextWindow: options.contextWindow ?? contextWindow ?? 200_000,
        cost,
        ask: (request, attempt) => streamReply(client, { ...settings, ...toParams(request) }, attempt),
        readError,
      };
      return runToolLoop(task, model, options.retry);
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
        "then run `export ANTHROPIC_API_KEY=...` or pass anthropic({ apiKey }).",
    );
  }
  if (!/^[!-~]+$/.test(apiKey)) {
    throw new SparloopError(
      "credentials",
      "The Anthropic API key holds a space or a character that is not ASCII. Copy it again.",
    );
  }
  if (baseURL && !z.url({ protocol: /^https?$/ }).safeParse(baseURL).success) {
    throw new SparloopError("misuse", `"${baseURL}" is not an http or https URL. Mend baseURL or ANTHROPIC_BASE_URL.`);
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

/** 4.6 for `us.anthropic.claude-opus-4-6-v1`, and 0 for an id that does not say. */
function versionOf(id: string): number {
  const [, major = 0, minor = 0] = id.match(/claude-[a-z]+-(\d{1,2})\b(?:[-.](\d)\b)?/) ?? [];
  return Number(`${major}.${minor}`);
}
