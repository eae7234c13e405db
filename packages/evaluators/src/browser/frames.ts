import type { Frame, Locator, Page } from "playwright-core";

/** A frame that is put off until it is scrolled to has no document, and a call into it would wait for one. */
export function hasDocument(frame: Frame): boolean {
  return !frame.isDetached() && /^(https?|about|data|blob):/.test(frame.url());
}

/** A frame, and the frames in it that a person can see. */
export async function withInnerFrames(frame: Frame): Promise<Frame[]> {
  const inner = frame.childFrames().length > 0 ? await framesAmong(frame.locator("iframe, frame")) : [];
  return [frame, ...inner];
}

/** The frames that some `iframe` elements show, with the frames in those. */
export async function framesAmong(elements: Locator): Promise<Frame[]> {
  const handles = await elements.filter({ visible: true }).elementHandles();
  const frames = await Promise.all(handles.map((handle) => handle.contentFrame().finally(() => handle.dispose())));
  return (await Promise.all(frames.map((frame) => (frame && hasDocument(frame) ? withInnerFrames(frame) : [])))).flat();
}

/** A page's accessibility tree, followed by that of each frame that a person can see. */
export async function treeOf(page: Page, timeout = 0): Promise<string> {
  const [, ...frames] = await withInnerFrames(page.mainFrame());
  const framed = frames.map(async (frame) => {
    const tree = await frame.locator(":root").ariaSnapshot({ timeout: 5000 });
    const place = frame.url().startsWith("http") ? ` ${new URL(frame.url()).pathname}` : "";
    return `- in the frame${place}:\n${tree.replace(/^- document:?\n?/, "").replace(/^(?=-)/gm, "  ")}`;
  });
  const trees = await Promise.all([page.ariaSnapshot({ timeout }), ...framed.map((tree) => tree.catch(() => ""))]);
  return trees.filter(Boolean).join("\n");
}
