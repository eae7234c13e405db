import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import { expect, it } from "vitest";
import { conforms } from "../../test/conforms";
import { anthropic } from "./anthropic";

const bedrock = (baseURL: string) =>
  anthropic({
    model: "global.anthropic.claude-opus-5-5",
    client: new AnthropicBedrock({
      baseURL,
      awsRegion: "us-east-1",
      awsAccessKey: "made-up",
      awsSecretKey: "made-up-secret",
    }),
  });

// With an auth client of its own, the SDK does not go looking for this machine's credentials.
const authClient = { getRequestHeaders: async () => new Headers({ authorization: "Bearer made-up" }) } as never;
const vertex = (baseURL: string) =>
  anthropic({ client: new AnthropicVertex({ baseURL, region: "global", projectId: "made-up", authClient }) });

conforms("anthropic()", (baseURL) => anthropic({ apiKey: "made-up", baseURL }));
// aimock's Bedrock frames lack the envelope that the real client reads, and it has no route for Claude on Vertex.
conforms("anthropic() with a Bedrock client", bedrock, {
  messagesAt: "/model/global.anthropic.claude-opus-5-5/invoke-with-response-stream",
});
conforms("anthropic() with a Vertex client", vertex, {
  messagesAt: "/projects/made-up/locations/global/publishers/anthropic/models/claude-opus-5-5:streamRawPredict",
});

it("knows a passed client's prices and secrets", async () => {
  expect(await bedrock("http://127.0.0.1").prepare?.()).toEqual({ priced: true, secrets: ["made-up-secret"] });
  expect(await vertex("http://127.0.0.1").prepare?.()).toEqual({ priced: true, secrets: [] });
});
