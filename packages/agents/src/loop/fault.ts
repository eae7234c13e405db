/**
 * What a failed request means for the next one.
 *
 * - `passing`: the same request may well work in a moment.
 * - `limit`: it will work once a rate or usage limit has reset.
 * - `overflow`: the conversation is too long.
 * - `invalid`: the provider cannot take something in the request.
 * - `declined`: the model, or a filter in front of it, will not do the work.
 * - `credentials`, `spend-cap`, `permanent`: only a person can help.
 */
type FaultKind = "passing" | "limit" | "overflow" | "invalid" | "declined" | "credentials" | "spend-cap" | "permanent";

/** A failed request whose meaning is known. */
export class Fault extends Error {
  readonly kind: FaultKind;
  /** How long the provider asked us to wait. */
  readonly waitMs?: number;

  constructor(kind: FaultKind, message: string, options: ErrorOptions & { waitMs?: number } = {}) {
    super(message, options);
    this.kind = kind;
    this.waitMs = options.waitMs;
  }
}

/** What a provider or its SDK said about a failure. None of it is ever text from a model's reply. */
export interface ProviderError {
  message: string;
  /** The HTTP status. An error in mid-stream or of the connection has none. */
  status?: number;
  /** Every machine-readable label of the error: its class, type and code. */
  codes: unknown[];
  headers?: Record<string, string>;
  /** A wait that the error's body asks for. */
  waitMs?: number;
}

const CODES: [FaultKind, RegExp][] = [
  ["spend-cap", /spend_limit|billing|insufficient_quota/i],
  ["credentials", /authentication|permission_(error|denied)|invalid_api_key|api_key_invalid|credentials|LoadAPIKey/i],
  ["overflow", /context_length_exceeded|exceed_context_size|too_large|json_values_limit/],
  ["limit", /rate_limit|usage_limit|throttling/i],
  ["invalid", /invalid_request_error|validationException|AI_(UnsupportedFunctionality|InvalidPrompt|InvalidArgument)/],
  ["permanent", /not_found|AI_(LoadSetting|NoSuchModel)/],
];

// Providers send these two as a plain 400 or 429, where only the wording tells them from any other.
const NO_CREDIT =
  /credit balance is too low|reached your specified (workspace )?API usage limits|prepayment credits? (are|is) depleted|exceeded its (monthly )?spend(ing)? cap|quota exceeded.*\blimit: 0\b/i;
const TOO_LONG =
  /(prompt|input) is too long|maximum context length|exceeds? (the )?(available )?context|input token count.*exceeds|request too large/i;

/** Decides what a provider's error means. */
export function classify(error: ProviderError, cause: unknown): Fault {
  return new Fault(kindOf(error), error.message, { cause, waitMs: error.waitMs ?? retryAfter(error.headers) });
}

function kindOf({ status, codes, message }: ProviderError): FaultKind {
  const labels = codes.filter((code) => typeof code === "string").join(" ");
  const labelled = CODES.find(([, pattern]) => pattern.test(labels))?.[0];

  if (status === 402 || labelled === "spend-cap" || NO_CREDIT.test(message)) return "spend-cap";
  // One request that is over a limit per minute will never fit, however long it waits.
  if (status === 429) return /request too large/i.test(message) ? "overflow" : "limit";
  if (status === 413 || labelled === "overflow" || TOO_LONG.test(message)) return "overflow";
  if (status === undefined || status < 400) return labelled ?? "passing";
  if (status >= 500 || status === 408 || status === 409 || status === 499) return "passing";
  if (status === 401 || status === 403 || labelled === "credentials") return "credentials";
  return status === 400 || status === 422 ? "invalid" : "permanent";
}

function retryAfter(headers: Record<string, string> = {}): number | undefined {
  const header = headers["retry-after"] ?? "";
  const readings = [
    Number.parseFloat(headers["retry-after-ms"] ?? ""),
    Number.parseFloat(header) * 1000,
    Date.parse(header) - Date.now(),
  ];
  return readings.find(Number.isFinite);
}
