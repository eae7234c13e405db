/** The sizes that pages are looked at in: a desktop, a tablet and a phone. */
export const VIEWPORTS = [
  { width: 1440, height: 900 },
  { width: 768, height: 1024 },
  { width: 375, height: 812 },
] as const;

/**
 * By how many pixels the page scrolls sideways, and the outermost elements that stick out. What scrolls within a box
 * of its own is no overflow. It runs in the page, so it uses nothing from outside and names no inner function.
 */
export function measureOverflow(): { pixels: number; culprits: string[] } | undefined {
  const root = document.scrollingElement ?? document.documentElement;
  const pixels = root.scrollWidth - root.clientWidth;
  const own = getComputedStyle(document.documentElement).overflowX;
  const overflow = own === "visible" && document.body ? getComputedStyle(document.body).overflowX : own;
  if (pixels <= 1 || /hidden|clip/.test(overflow)) return undefined;

  const culprits: string[] = [];
  const queue = [...(document.body?.children ?? [])];
  for (const element of queue) {
    const contains = getComputedStyle(element).overflowX !== "visible";
    const { left, right } = element.getBoundingClientRect();
    const spills = !contains && element.childElementCount === 0 && left + element.scrollWidth > root.clientWidth + 1;
    if (right > root.clientWidth + 1 || spills) {
      const classes = [...element.classList].slice(0, 2).map((name) => `.${name}`);
      culprits.push(element.localName + (element.id ? `#${element.id}` : classes.join("")));
    } else if (!contains) queue.push(...element.children);
  }
  return { pixels, culprits: [...new Set(culprits)].slice(0, 3) };
}
