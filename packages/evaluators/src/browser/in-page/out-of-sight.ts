/**
 * Runs in the page. Whether an element that has a box is still not to be seen: it is transparent, or lies where no
 * scrolling leads. `line` is the element, and then all that is around it. In doubt it counts as seen.
 */
export function isOutOfSight(line: Element[]): boolean {
  const [element] = line;
  if (!element) return false;
  const box = element.getBoundingClientRect();
  const isFixed = (part: Element): boolean =>
    getComputedStyle(part).position === "fixed" && (part as HTMLElement).offsetParent === null;
  const isOutside = ({ left, right, top, bottom }: DOMRect): boolean =>
    right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;

  function isAway(): boolean {
    if (!isOutside(box)) return false;
    if (line.some((part) => isFixed(part) && part.clientHeight > 0 && isOutside(part.getBoundingClientRect())))
      return true;
    const isBefore = box.bottom + scrollY <= 0 || (box.right + scrollX <= 0 && !element?.matches(":dir(rtl)"));
    // A pane may have been scrolled or panned past it.
    const isPane = (part: Element): boolean =>
      part.scrollTop + part.scrollLeft !== 0 ||
      (!part.matches("body") && getComputedStyle(part).overflow !== "visible");
    return isBefore && !line.slice(1, -1).some(isPane);
  }

  function isFaded(): boolean {
    const at = line.findLastIndex((part) => getComputedStyle(part).opacity === "0");
    if (at < 0) return false;
    const [inner, outer] = [line.slice(0, at + 1), line.slice(at)];
    if (inner.some(isFixed)) return true;
    // A control that shows only under the pointer, or lies over a picture of itself, is there to be used.
    const isControl = (part: Element): boolean =>
      (part as HTMLElement).tabIndex >= 0 || getComputedStyle(part).cursor === "pointer";
    if (inner.some(isControl)) return false;
    // What fades in when it is scrolled to is transparent until then.
    const floats = outer.some((part) => /absolute|fixed/.test(getComputedStyle(part).position));
    return floats || (box.top >= 0 && box.bottom < (innerHeight * 2) / 3);
  }

  const isMoving = (part: Element): boolean => part.getAnimations().some(({ playState }) => playState === "running");
  return (isAway() || (!element.checkVisibility({ opacityProperty: true }) && isFaded())) && !line.some(isMoving);
}
