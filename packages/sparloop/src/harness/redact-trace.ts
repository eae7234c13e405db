/** Replaces these texts in every file of a Playwright trace, which holds whole requests and responses. */
export async function redactTrace(zip: Uint8Array, telltales: readonly string[]): Promise<Uint8Array> {
  if (telltales.length === 0) return zip;
  const { unzipSync, zipSync } = await import("fflate");
  const files = unzipSync(zip);
  const asBytes = telltales.map((text) => Buffer.from(text).toString("latin1"));
  let isChanged = false;
  for (const [name, bytes] of Object.entries(files)) {
    const before = Buffer.from(bytes).toString("latin1");
    const after = asBytes.reduce((rest, text) => rest.replaceAll(text, "[redacted]"), before);
    files[name] = Buffer.from(after, "latin1");
    isChanged ||= after !== before;
  }
  return isChanged ? zipSync(files, { level: 1 }) : zip;
}
