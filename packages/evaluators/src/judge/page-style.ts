/** Red, green, blue and alpha, each from 0 to 255. */
export type Colour = [number, number, number, number];

/** What the stock look is told from. */
export interface PageStyle {
  /** Each run of visible text: its first declared face, its length, its size in pixels and its colour. */
  texts: { face: string; length: number; size: number; colour: Colour }[];
  /** The colour that most of the page stands on. */
  ground: Colour;
  /** Each gradient: the area that it paints, and its stops. */
  gradients: { area: number; stops: Colour[] }[];
  /** The most look-alike cards that stand in one row. */
  cardsInRow: number;
}

/** Measures the rendered page. It runs there, so it uses nothing from outside and names no inner function. */
export function measureStyle(): PageStyle {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const colours = new Map<string, Colour>();
  const shown = [...document.querySelectorAll("html, body, body *")]
    .slice(0, 5000)
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => {
      const style = getComputedStyle(element);
      const gradient = style.backgroundImage.includes("gradient(") ? style.backgroundImage : "";
      // Painting a colour is the one way to read every notation, oklch() and color() among them.
      const [colour, background, ...stops] = [
        style.color,
        style.backgroundColor,
        ...(gradient.match(/\b(rgba?|(ok)?l(ab|ch)|color)\([^()]*\)/g) ?? []),
      ].map((notation) => {
        if (pen && !colours.has(notation)) {
          pen.clearRect(0, 0, 1, 1);
          pen.fillStyle = notation;
          pen.fillRect(0, 0, 1, 1);
          colours.set(notation, [...pen.getImageData(0, 0, 1, 1).data] as Colour);
        }
        return colours.get(notation) ?? [0, 0, 0, 0];
      }) as [Colour, Colour, ...Colour[]];
      return { element, style, box: element.getBoundingClientRect(), colour, background, stops };
    });

  const texts = shown.flatMap(({ element, style, colour }) => {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const length = own.reduce((sum, node) => sum + (node.textContent?.trim().length ?? 0), 0);
    const face = (style.fontFamily.split(",")[0] ?? "").replace(/["']/g, "");
    return length > 0 ? [{ face, length, size: Number.parseFloat(style.fontSize), colour }] : [];
  });

  const pageArea = innerWidth * Math.max(innerHeight, document.documentElement.scrollHeight);
  const grounds = shown.filter(
    ({ element, box, background }) =>
      background[3] > 200 && (element.matches("html, body") || box.width * box.height > pageArea / 2),
  );

  const rows = new Map<Element | null, string[]>();
  for (const { element, style, box, background } of shown) {
    const boxed = style.boxShadow !== "none" || Number.parseFloat(style.borderLeftWidth) > 0 || background[3] > 0;
    if (!boxed || Number.parseFloat(style.borderRadius) < 4 || box.width < 150 || box.height < 80) continue;
    const blurb = element.querySelector("h1, h2, h3, h4, h5, h6, strong") && element.querySelector("p");
    // A tile with a photograph, or one that is worked in, has that shape because of its content.
    const pictured = [...element.querySelectorAll("img, video, canvas")].some((one) => one.clientWidth > box.width / 2);
    const workedIn = element.querySelector("input, select, textarea, [draggable=true]");
    if (!blurb || pictured || workedIn) continue;
    const shape = [Math.round(box.top / 8), Math.round(box.width / 8), style.backgroundColor].join();
    rows.set(element.parentElement, [...(rows.get(element.parentElement) ?? []), shape]);
  }
  const alike = [...rows.values()].flatMap((row) => row.map((shape) => row.filter((other) => other === shape).length));

  return {
    texts,
    ground: grounds.at(-1)?.background ?? [255, 255, 255, 255],
    gradients: shown.flatMap(({ box, stops }) => (stops.length > 0 ? [{ area: box.width * box.height, stops }] : [])),
    cardsInRow: Math.max(0, ...alike),
  };
}
