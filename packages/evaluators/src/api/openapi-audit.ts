import { type Audit, type AuditContext, type AuditReport, messageOf } from "@sparloop/core";
import { findDocuments, get, type OpenApiDocument } from "./openapi-audit-document";
import { recorded } from "./recorded";

const MAX_PROBES = 30;

/**
 * Holds the app's answers against its own OpenAPI document: those that `request` steps got, and those of the GETs
 * that need no parameter. It only informs, because it may be the document that is wrong, and because a new check can
 * bring to light a mismatch that the base commit had too.
 */
export const openApiAudit: Audit = {
  id: "openapi",
  description: "The app's answers match its OpenAPI document.",
  gates: false,
  async run(context) {
    const documents = await findDocuments(context);
    if (documents.length === 0) return undefined;
    const reports: AuditReport[] = [];
    for (const document of documents) reports.push(await audit(document, context));
    return {
      problems: [...new Map(reports.flatMap(({ problems }) => problems).map((one) => [one.key, one])).values()],
      summary: reports.map(({ summary }) => summary).join("; "),
    };
  },
};

async function audit({ source, origin, text }: OpenApiDocument, context: AuditContext): Promise<AuditReport> {
  const { createValidator } = await import("./openapi-audit-validator");
  let validator: ReturnType<typeof createValidator>;
  try {
    validator = createValidator(text);
  } catch (error) {
    const message = `${source} is not a usable OpenAPI 3 document: ${messageOf(error)}`;
    return { problems: [{ key: `${source}: unusable`, message }], summary: `${source} could not be read` };
  }

  // Steps go to the front service, which may hand them on to the one that has the document.
  const origins = [origin, context.app.url].map((url) => url && new URL(url).origin);
  const responses = (recorded.get(context.app) ?? []).filter(({ url }) => origins.includes(new URL(url).origin));
  for (const path of validator.plainGets.slice(0, MAX_PROBES)) {
    const response = await get(origin, path, context.signal);
    if (response) responses.push(response);
  }
  const verdicts = responses.map(validator.validate).filter((verdict) => verdict !== undefined);
  return { problems: verdicts.flat(), summary: `Answers held against ${source}: ${verdicts.length}` };
}
