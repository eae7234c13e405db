import { expect, it } from "vitest";
import { conforms } from "../../test/conforms";
import { PROVIDERS } from "../../test/every-provider";

const { Anthropic: direct, Bedrock: bedrock, Vertex: vertex } = PROVIDERS;

conforms("anthropic()", direct);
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
