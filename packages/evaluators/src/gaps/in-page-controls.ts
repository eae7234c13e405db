/** A control on a page. */
export interface Control {
  role: string;
  name: string;
  /** What tells it from the other controls of its row, if it is in a list's row or one of a group. */
  slot?: string;
  /** Where a link leads. */
  href?: string;
}

/** The name under which a page is given the function that it tells of each control that is used. */
export const ON_USE = "__controlUsed";

/** Runs in a page. It lists the controls that show, and from then on calls `window[onUse]` with each that is used. */
export function watchControls(onUse: string): Control[] {
  const ROLES = ["button", "link", "tab", "menuitem", "switch", "checkbox", "combobox", "slider"];
  const CONTROLS = `a[href],button,select,textarea,summary,input:not([type=hidden]),[contenteditable=true],${ROLES.map((role) => `[role=${role}]`)}`;

  const describe = (element: Element): Control => {
    const field = element as HTMLInputElement;
    const isButton = element.matches("button,summary,[type=submit],[type=button],[type=reset]");
    const href = element instanceof HTMLAnchorElement ? element.href : undefined;
    const isChoice = ["checkbox", "radio"].includes(field.type);
    const role =
      element.getAttribute("role") ?? (href ? "link" : isButton ? "button" : isChoice ? field.type : "field");
    const shown = role !== "field" && (element.textContent?.trim() || (isButton && field.value));
    const label = [...(field.labels?.[0]?.childNodes ?? [])]
      .flatMap((node) => (node.contains(element) ? [] : node.textContent))
      .join("")
      .trim();
    const [first, ...others] = ["aria-label", "placeholder", "title", "name"].map((name) => element.getAttribute(name));
    const name = ([first, label, shown, ...others].find(Boolean) || "").replace(/\s+/g, " ").trim().slice(0, 60);
    const row = element.closest("nav,[role=menu],[role=tablist]")
      ? null
      : element.closest("li,tr,article,[role=row],[role=listitem]");
    const inRow =
      row && `${row.tagName} ${element.classList[0] ?? ""} ${[...row.querySelectorAll(CONTROLS)].indexOf(element)}`;
    const group = field.type === "radio" ? field.name : element.getAttribute("data-testid");
    return { role, name, href, slot: group || inRow || undefined };
  };

  const page = window as unknown as Record<string, ((control: Control) => void) | undefined>;
  const watching = `${onUse}Listener`;
  if (!page[watching]) {
    page[watching] = () => {};
    for (const type of ["pointerdown", "click", "keydown", "input", "change", "submit"]) {
      const tell = (event: Event): void => {
        const path = event instanceof SubmitEvent ? [event.submitter] : event.composedPath();
        const used = path.find((node) => node instanceof Element && node.matches(CONTROLS));
        if (used) page[onUse]?.(describe(used as Element));
      };
      addEventListener(type, tell, true);
    }
  }

  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  return within(document)
    .filter(
      (element) => element.matches(CONTROLS) && !element.matches(":disabled,[readonly]") && element.checkVisibility(),
    )
    .slice(0, 500)
    .map(describe);
}
