/** A selector engine, as Playwright takes one. */
interface Engine {
  query(root: Element, question: string): Element | null;
  queryAll(root: Element, question: string): Element[];
}

/**
 * Runs in the page, and tells what a person can see. Asked of an element, each question gives that element or nothing,
 * and questions that are joined by commas are alternatives.
 *
 * - `drawn`: it takes up space and is not hidden. `seen`: nor is it transparent, or off the page.
 * - `implied`: it has no box, and something else shows it: its list, its label, its canvas or its children.
 * - `covered`: it is in plain sight, and marked `aria-hidden`, as a page is behind a menu.
 * - `data`: it is a hidden input. `head`: it is the title or a tag beside that.
 * - `holds:TEXT`: it is a field that shows this text, which is percent-encoded.
 * - `composed`: part of its text is in a shadow root or a frame.
 * - `face`: gives what a person clicks to work it, which for a restyled box is its label.
 */
export function sightEngine(isOutOfSight: (line: Element[]) => boolean): Engine {
  const parentOf = (element: Element): Element | null =>
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host ?? null;
  const lineOf = (element: Element | null): Element[] => (element ? [element, ...lineOf(parentOf(element))] : []);
  const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
  const isSpeck = (element: Element): boolean => {
    const { width, height } = element.getBoundingClientRect();
    return width <= 1 || height <= 1;
  };

  /** Routers keep a clipped live region, which is empty or repeats the title of the page that they went to. */
  function isAnnouncer(element: Element): boolean {
    if (!element.matches("[role=alert], [role=status], [role=log], [aria-live]") || !isSpeck(element)) return false;
    const said = element.textContent.trim();
    return ["", document.title, document.querySelector("h1")?.textContent.trim(), location.pathname].includes(said);
  }

  function drawn(element: Element): boolean {
    const style = getComputedStyle(element);
    if (style.display === "contents") {
      const range = document.createRange();
      range.selectNodeContents(element);
      const hasText = style.visibility === "visible" && range.getBoundingClientRect().width > 0;
      return hasText || [...element.children, ...(element.shadowRoot?.children ?? [])].some(drawn);
    }
    if (!isShown(element) || isAnnouncer(element)) return false;
    const { width, height } = element.getBoundingClientRect();
    if (width > 0 && height > 0) return true;
    // The box of a level or upright line leaves out its stroke.
    const shapes = element instanceof SVGElement ? [element, ...element.querySelectorAll("*")] : [];
    return width + height > 0 && shapes.some((shape) => getComputedStyle(shape).stroke !== "none");
  }

  const seen = (element: Element): boolean => drawn(element) && !isOutOfSight(lineOf(face(element) ?? element));

  function face(element: Element): Element | undefined {
    const isRestyled = element.matches("input:is([type=checkbox], [type=radio], [type=file])");
    const isInReach = isShown(element) && !isSpeck(element) && element.getBoundingClientRect().right + scrollX > 0;
    if (!isRestyled || isInReach) return undefined;
    const labels = [...((element as HTMLInputElement).labels ?? [])].flatMap((label) => [label, ...label.children]);
    const holder = isShown(element) && element.parentElement !== document.body ? [element.parentElement] : [];
    return (
      [...labels, ...holder].find((other) => other && other !== element && drawn(other) && !isSpeck(other)) ?? undefined
    );
  }

  function implied(element: Element): boolean {
    const holder = element.parentElement?.closest(element.matches("option, optgroup") ? "select" : "canvas");
    if (holder) {
      const inside = lineOf(element).filter((part) => holder.contains(part));
      // A drawn list keeps a native one, a pixel wide, for its form.
      return (
        seen(holder) && !isSpeck(holder) && !inside.some((part) => part.matches("[hidden], [style*='display: none']"))
      );
    }
    const label = face(element);
    if (label) return seen(label);
    const spills = isShown(element) && isSpeck(element) && getComputedStyle(element).overflow === "visible";
    return spills && [...element.children, ...(element.shadowRoot?.children ?? [])].some((c) => seen(c) || implied(c));
  }

  function covered(element: Element): boolean {
    const line = lineOf(element);
    const marked = line.findLast((part) => part.ariaHidden === "true");
    // An icon is marked because it says nothing. A closed drawer or a waiting slide is marked, and out of sight too.
    if (!marked || (marked.matches("svg, img, i, span") && !marked.textContent.trim())) return false;
    if (!drawn(element) || !element.checkVisibility({ opacityProperty: true })) return false;
    const box = element.getBoundingClientRect();
    if (box.right + scrollX <= 0 || box.left >= innerWidth) return false;
    return line.every((part) => {
      const { overflowX, overflowY, position } = getComputedStyle(part);
      const edge = part.getBoundingClientRect();
      if (position === "fixed" && (edge.top >= innerHeight || edge.bottom <= 0)) return false;
      if (part === element || part.matches("html, body")) return true;
      const cutAcross = /hidden|clip/.test(overflowX) && (box.left >= edge.right || box.right <= edge.left);
      return !cutAcross && !(/hidden|clip/.test(overflowY) && (box.top >= edge.bottom || box.bottom <= edge.top));
    });
  }

  function holds(element: Element, text = ""): boolean {
    const { type, value } = element as HTMLInputElement;
    if (
      !/^(text|textarea|search|email|url|tel|number)$/.test(type) ||
      !value.toLowerCase().includes(decodeURIComponent(text))
    )
      return false;
    return element.checkVisibility({ opacityProperty: true }) && seen(element) && !isSpeck(element);
  }

  const questions: Record<string, (element: Element, detail?: string) => boolean> = {
    drawn,
    seen,
    holds,
    implied,
    covered,
    data: (element) => element.matches("input[type=hidden]"),
    head: (element) => element.matches("head > :is(title, meta, link)"),
    composed: (element) =>
      [element, ...element.querySelectorAll("*")].some((part) => part.shadowRoot || part.matches("slot, iframe")),
  };
  const queryAll: Engine["queryAll"] = (root, question) => {
    if (question === "face") return [face(root) ?? root];
    const asked = question.split(",").map((one) => one.split(":"));
    return asked.some(([name = "", detail]) => questions[name]?.(root, detail)) ? [root] : [];
  };
  return { queryAll, query: (root, question) => queryAll(root, question)[0] ?? null };
}

/** Runs in the page. The text that a person reads in an element, with what its shadow roots and frames show. */
export function shownText(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = node as HTMLElement;
  const { display, visibility } = getComputedStyle(element);
  if (display === "none") return "";
  const parts = [element, ...element.querySelectorAll("*")];
  const isPlain = display !== "contents" && !parts.some((part) => part.shadowRoot || part.matches("slot, iframe"));
  const framed = (element as HTMLIFrameElement).contentDocument?.body;
  const slotted = (element as HTMLSlotElement).assignedNodes?.({ flatten: true });
  const children = framed ? [framed] : slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes];
  const text = isPlain
    ? // biome-ignore lint/performance/useDomNodeTextContent: a check is about the text that a person sees.
      (element.innerText ?? element.textContent)
    : children
        .filter((child) => visibility === "visible" || child.nodeType !== Node.TEXT_NODE)
        .map(shownText)
        .join("");
  return /^(inline|contents)/.test(display) && !element.matches("br") ? text : ` ${text} `;
}
