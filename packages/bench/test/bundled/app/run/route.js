import { job } from "../../job.js";

/** So that the build runs it. */
export const dynamic = "force-static";

export async function GET() {
  return new Response(await job());
}
