import type { App } from "@sparloop/core";
import type { PageSession } from "../browser/page-session";
import { type Framing, takeScreenshot } from "../browser/screenshot";
import { MAX_PICTURES } from "./limits";
import type { Notes } from "./notes";
import { measureStyle } from "./page-style";
import { pathOf } from "./page-view";
import { type StockLook, stockSigns } from "./stock-look";

/** Takes the pictures of one conversation, and measures each page that it sees for the stock look. */
export interface Camera {
  shoot(page: PageSession, notes: Notes, framings: Framing[]): Promise<void>;
  /** Measures a page without taking a picture. */
  inspect(page: PageSession, notes: Notes): Promise<void>;
  /** The page with the most signs so far. */
  stockLook(): StockLook;
}

/** Makes a camera. The brief may ask for a part of the stock look, which then does not count. */
export function createCamera({ app, brief }: { app: App; brief: string }, telltales?: readonly string[]): Camera {
  let stockLook: StockLook = { path: "/", signs: [] };
  let picturesLeft = MAX_PICTURES;

  async function inspect({ page, answered }: PageSession, notes: Notes): Promise<void> {
    const signs = stockSigns(await answered(page.evaluate(measureStyle)), brief);
    if (signs.length <= stockLook.signs.length) return;
    stockLook = { path: pathOf(page, app), signs };
    notes.remarks.push(`Signs of the stock look, measured on this page: ${signs.join("; ")}.`);
  }

  async function shoot(session: PageSession, notes: Notes, framings: Framing[]): Promise<void> {
    const { page, rest, answered } = session;
    await rest();
    for (const framing of framings) {
      if (picturesLeft === 0) return void notes.remarks.push(`You have had all ${MAX_PICTURES} screenshots.`);
      const { data, viewport, caption } = await answered(
        takeScreenshot(page, { ...framing, forModel: true, rest, telltales }),
      );
      const { screen = 1, top } = framing;
      const part = framing.element
        ? ", one element"
        : top
          ? `, from ${top} px`
          : screen > 1
            ? `, screen ${Math.round(screen)}`
            : "";
      picturesLeft -= 1;
      notes.pictures.push({ label: `${pathOf(page, app)} at ${viewport}${part}`, data });
      notes.lines.push(`screenshot ${notes.pictures.length}: ${pathOf(page, app)} at ${caption}`);
    }
    await inspect(session, notes);
  }

  return { shoot, inspect, stockLook: () => stockLook };
}
