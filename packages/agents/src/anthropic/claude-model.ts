import type Anthropic from "@anthropic-ai/sdk";
import type { Model, Request } from "../loop/model";
import type { ModelOptions } from "../loop/options";
import { lookUpModel } from "../loop/price";
import { type Block, toParams } from "./messages";
import { readError, streamReply, tokensOf } from "./stream-reply";

const CACHE_LIFE_MS = 5 * 60_000;
const CLAUDE = /claude-([a-z]+)-(\d{1,2})\b(?:[-.](\d)\b)?/;

/** What a model of the Messages API is set up with. */
interface ClaudeSettings extends ModelOptions {
  client: Pick<Anthropic, "messages">;
  /** Whose prices apply, by the price list's name for the host. */
  host: string;
  effort?: NonNullable<Anthropic.OutputConfig["effort"]>;
}

/** One Claude model, with the settings that its version takes. */
export async function claudeModel(id: string, settings: ClaudeSettings): Promise<Model<Block>> {
  const { client, host } = settings;
  const version = versionOf(id);
  const { cost, contextWindow } = await lookUpModel(host, id, settings.price);

  function paramsOf(request: Request<Block>): Anthropic.MessageCreateParamsNonStreaming {
    const effort = request.hurried && version >= 4.6 ? "low" : settings.effort;
    return {
      model: id,
      max_tokens: settings.maxTokens ?? (version >= 4.5 ? 64_000 : 32_000),
      ...(version >= 4.6 && { thinking: { type: "adaptive" } }),
      ...(effort && { output_config: { effort } }),
      // Bedrock's older deployments refuse the field, and so may a server that only imitates the API.
      ...toParams(request, version >= (host === "aws" ? 4.7 : 4)),
    };
  }

  return {
    name: `anthropic/${id}`,
    id,
    provider: host === "google" ? "vertex" : host,
    contextWindow: settings.contextWindow ?? contextWindow ?? 200_000,
    cost,
    ask: (request, attempt) => streamReply(client, paramsOf(request), attempt),
    readError,
    cache: {
      lifeMs: CACHE_LIFE_MS,
      async touch(request) {
        const params = { ...paramsOf(request), max_tokens: 0 };
        return tokensOf((await client.messages.create(params, { maxRetries: 0, timeout: 30_000 })).usage);
      },
    },
  };
}

/** The model that Anthropic names as a fallback for this one's refusals, as the same host calls it. */
export function fallbackFor(id: string): string | undefined {
  const family = id.match(CLAUDE)?.[1];
  if (family === "sonnet") return versionOf(id) > 5 ? id.replace(CLAUDE, "claude-sonnet-5") : undefined;
  return family !== "haiku" && versionOf(id) >= 5 ? id.replace(CLAUDE, "claude-opus-4-8") : undefined;
}

/** 4.6 for `us.anthropic.claude-opus-4-6-v1`, and 0 for an id that does not say. */
function versionOf(id: string): number {
  const [, , major = 0, minor = 0] = id.match(CLAUDE) ?? [];
  return Number(`${major}.${minor}`);
}
