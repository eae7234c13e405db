import type { Colour, PageStyle } from "./page-style";

/** The criteria that a generic design cannot score well on. */
export const CAPPED_CRITERIA = ["design-quality", "originality"];
/** The most that they then score. */
export const STOCK_CAP = 5;

const STOCK_FACES = ["Inter", "Roboto", "Arial", "Space Grotesk"];
/** The share of the text's area that makes a face the main one. A page with a display face of its own stays under it. */
const MAIN_SHARE = 0.7;
/** In square pixels: a heading or a banner is over it, and a logo or a lone button is under. */
const LEAST_GRADIENT = 12_000;
const NEGATION = /\b(no|not|never|avoid\w*|without|nothing|instead of|rather than|other than|hates?)\b|n['’]t\b/i;

/** The signs of the stock look that were measured on one page. */
export interface StockLook {
  path: string;
  signs: string[];
}

/** The signs of the stock look on a page, in words, without those that the user's brief asked for. */
export function stockSigns(style: PageStyle, brief: string): string[] {
  const face = mainStockFace(style);
  const signs: string[] = [];
  if (face && !asksFor(brief, new RegExp(`\\b${face}(?![\\w-])`, "i"))) signs.push(`${face} as the main face`);
  if (hasPurpleOnWhite(style) && !asksFor(brief, /\b(purple|violet|indigo|lavender|lilac)/i)) {
    signs.push("a purple gradient on white");
  }
  if (style.cardsInRow >= 3 && !asksFor(brief, /(?<!(credit|debit|gift) )\bcards\b|\bcard[ -](grid|layout|based)/i)) {
    signs.push("a row of identical cards");
  }
  return signs;
}

/** One sign can be a choice. Two on one page are the stock look. */
export function isGeneric(signs: string[]): boolean {
  return signs.length >= 2;
}

/** The declared face counts, and not the one drawn: a web font that cannot load here is still the designer's choice. */
function mainStockFace({ texts }: PageStyle): string | undefined {
  const areaOf = (runs: PageStyle["texts"]): number => runs.reduce((sum, run) => sum + run.length * run.size ** 2, 0);
  // Font loaders rename a face, as in "Inter Variable" and "__Inter_d65c78".
  const plain = (face: string): string => face.toLowerCase().replace(/_[\da-f]{6}$|var(iable)?$|[\s_-]/g, "");
  const stock = texts.filter(({ face }) => STOCK_FACES.some((name) => plain(name) === plain(face)));
  if (areaOf(stock) <= areaOf(texts) * MAIN_SHARE) return undefined;
  const area = (name: string): number => areaOf(stock.filter(({ face }) => plain(face) === plain(name)));
  return STOCK_FACES.toSorted((a, b) => area(b) - area(a))[0];
}

function hasPurpleOnWhite({ gradients, ground, texts }: PageStyle): boolean {
  const purpleArea = gradients.reduce((sum, { area, stops }) => sum + (stops.some(isPurple) ? area : 0), 0);
  // A page that is dark through an image or a gradient has no ground colour, but its text is light.
  const darkText = texts.reduce((sum, { length, colour }) => sum + (brightness(colour) < 140 ? length : 0), 0);
  const allText = texts.reduce((sum, { length }) => sum + length, 0);
  return purpleArea >= LEAST_GRADIENT && Math.min(...ground.slice(0, 3)) >= 240 && darkText >= allText * 0.3;
}

function brightness([red, green, blue]: Colour): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Between blue-violet and magenta, and neither a grey nor a faint tint. */
function isPurple([red, green, blue, alpha]: Colour): boolean {
  const chroma = blue - green;
  if (alpha < 100 || red > blue || chroma < 50) return false;
  const hue = 240 + (60 * (red - green)) / chroma;
  return hue >= 250;
}

/** Whether the brief mentions something other than to rule it out. */
function asksFor(brief: string, thing: RegExp): boolean {
  return brief.split(/[.;!?]\s|\n\s*\n|\bbut\b|,\s*(?:and )?(?=use\b|with\b)/i).some((clause) => {
    const at = clause.search(thing);
    return at >= 0 && !NEGATION.test(clause.slice(0, at));
  });
}
