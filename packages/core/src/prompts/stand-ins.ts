import type { AppConfig } from "../app";
import type { StandIn } from "../stand-in";
import { bullets, paragraphs } from "../text";

type Plugins = Record<string, Pick<StandIn, "description">>;

/** What the planner is told of outside services. `secrets` are names, and never values. */
export function outsideForPlanner(plugins: Plugins, secrets: string[]): string {
  const offered = {
    llm: "a language model, by Anthropic's or OpenAI's API: text, streaming, tools and structured output, but no images, speech or embeddings.",
    mail: "outgoing mail, with an inbox whose links a tester can follow. Accounts need it, for a password reset.",
    ...Object.fromEntries(Object.entries(plugins).map(([name, { description }]) => [name, description])),
  };
  return paragraphs(
    "The product is tested with no real outside service. The harness plays each one that you list in `app.standIns`, and a tester sets its answers, makes it fail and sees what it was sent. List those that your features use, and no others.",
    bullets([
      ...Object.entries(offered).map(([name, description]) => `${name}: ${description}`),
      "any other name, such as payments: an HTTP API that the product's server calls, and that may send it signed webhooks. It has no pages, such as a hosted checkout. Name the real provider in the spec.",
    ]),
    "A tester cannot judge what a model writes, so specify what the product sends it and does with the reply.",
    secrets.length > 0 &&
      `The user gives the product these variables, which tell you what providers they have: ${secrets.join(", ")}. Prefer those providers. In tests, a stand-in's variable replaces one of the same name.`,
  );
}

const GOOD_CHECKS = `The harness plays these services, and a check decides what they answer. A feature that uses one is proved in both directions: stub an answer that holds {{unique}} and assert that the product shows or stores it, and assert with expectCall or expectMail what the product sent. A canned feature passes anything less. Also make the service fail, and assert the state that the spec promises and that nothing was lost or counted twice.`;

const CHECKING: Record<string, string> = {
  llm: "For a model, rely on no provider, model id or wording of the prompt. The interface says what of the user's input reaches the model, and gives the fields of any structured reply and the name and input of any tool.",
  mail: "For mail, the interface gives each subject and the path of each link. Follow the link, and try one that is for single use a second time.",
};

const CHECKING_HTTP =
  "For an HTTP service, the interface gives each call's method and path and the shape of its answer, and each webhook's path and scheme. Send a webhook with a wrong secret, and a right one twice.";

/** What those who write a contract are told of the app's stand-ins. It is empty if there are none. */
export function outsideForContracts({ standIns = [] }: AppConfig): string {
  if (standIns.length === 0) return "";
  const advice = standIns.map((name) => (Object.hasOwn(CHECKING, name) ? CHECKING[name] : CHECKING_HTTP));
  return paragraphs(GOOD_CHECKS, ...new Set(advice));
}

const BUILDING = `Write the product for the real services. While it is tested, the harness plays them, and points the app, its tests and your shell at them through the variables below. So read those from the environment, on the server only, and write no test mode, mock or canned fallback. To see a given answer or a failure, put \`stub\` steps in try_steps.

Whoever runs the product later may set none of them. It must still start, and a feature whose service is unset, down or slow says so plainly, keeps what the user typed, and lets them try again. Give each call a time limit. For an absolute link to the product, use $APP_URL, or http://127.0.0.1:$PORT where that is unset, and never a request's Host header. List every variable in the README, with what it is for and where to get a real value.`;

const USING: Record<string, string> = {
  llm: "Use a provider's official SDK, which reads its key and address by itself: ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL for @anthropic-ai/sdk (anthropic in Python), or OPENAI_API_KEY and OPENAI_BASE_URL for openai (version 6 on Node 20). Take Anthropic unless the spec says otherwise. The SDKs and the models are newer than your memory: install the latest, and take a current model id from the list in the SDK's own types, such as claude-sonnet-5-6, with a variable to change it. Send no temperature, and force no tool, since recent models refuse both: for fields, use structured output. A reply may begin with a block that is not text, stop early or be a refusal. Show it as text, or as sanitised Markdown. With no stub, the stand-in gives one fixed sentence, in every text field if you ask for structured output.",
  mail: "Send over SMTP with a library such as nodemailer or smtplib, to SMTP_URL (SMTP_HOST and SMTP_PORT are set too). The stand-in has no TLS and needs no login, so use those only where the URL asks for them. Take the sender from a variable with a default.",
};

function usingHttp(name: string): string {
  const prefix = name.toUpperCase();
  return `Call it at ${prefix}_URL with the key ${prefix}_API_KEY, through the provider's SDK if that takes an address. Where ${prefix}_URL is unset, use the provider's own. Verify each webhook's raw body with ${prefix}_WEBHOOK_SECRET before acting on it. The stand-in answers 404 to a call with no stub.`;
}

/** What the generator is told of the app's stand-ins. It is empty if there are none. */
export function outsideForGenerator({ standIns = [] }: AppConfig, plugins: Plugins): string {
  const known = new Map(Object.entries(USING));
  for (const [name, { description }] of Object.entries(plugins)) known.set(name, description);
  const lines = standIns.map((name) => `${name}: ${known.get(name) ?? usingHttp(name)}`);
  return lines.length > 0 ? paragraphs(BUILDING, bullets(lines)) : "";
}
