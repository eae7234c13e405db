import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { holdChromium } from "../browser/chromium";
import { measureStyle } from "./page-style";
import { stockSigns } from "./stock-look";

const chromium = holdChromium();
let page: Page;
beforeAll(async () => {
  page = await (await chromium.newContext()).newPage();
});
afterAll(() => chromium.release());

const FACE = "Inter as the main face";
const PURPLE = "a purple gradient on white";
const CARDS = "a row of identical cards";
const PROSE = `<p>${"Fresh bread every morning. ".repeat(8)}</p>`;
const hero = (stops: string) => `<div style="height:200px;background:linear-gradient(${stops})"></div>`;
const row = (inside: string, count = 3) =>
  `<div style="display:flex;gap:16px">${`<div style="flex:1;padding:24px;border-radius:12px;box-shadow:0 1px 4px #0003">${inside}<h3>Fast</h3><p>It is quick.</p></div>`.repeat(count)}</div>`;
const STOCK = `<body style="font-family:Inter,sans-serif">${hero("#667eea,#764ba2")}${PROSE}${row("")}`;

async function signsOf(html: string, brief = "A site for a bakery") {
  await page.setContent(`<!doctype html>${html}`);
  return stockSigns(await page.evaluate(measureStyle), brief);
}

test.each([
  ["the whole stock look", STOCK, [FACE, PURPLE, CARDS]],
  ["a face that a font loader renamed", `<body style="font-family:__Inter_d65c78">${PROSE}`, [FACE]],
  [
    "a variable face",
    `<body style="font-family:'Space Grotesk Variable'">${PROSE}`,
    ["Space Grotesk as the main face"],
  ],
  ["purple written in oklch", hero("oklch(0.55 0.25 295),oklch(0.65 0.2 350)") + PROSE, [PURPLE]],
])("finds %s", async (_, html, signs) => {
  expect(await signsOf(html)).toEqual(signs);
});

test.each([
  ["Arial as a fallback", `<body style="font-family:Fraunces,Arial">${PROSE}<button>Order</button>`],
  ["a relative of a stock face", `<body style="font-family:'Roboto Slab'">${PROSE}`],
  [
    "a display face over a plain body",
    `<body style="font-family:Inter"><h1 style="font:80px Georgia">Bread and salt</h1>${PROSE}`,
  ],
  ["a stock face in hidden text", `<div hidden style="font-family:Inter">${PROSE}</div><p>Bread</p>`],
  ["purple on a dark ground", `<body style="background:#111;color:#eee">${hero("#7c3aed,#a855f7")}${PROSE}`],
  ["a night sky", `<body style="background:linear-gradient(#000,#4c1d95);color:#eee">${PROSE}`],
  ["purple on a coloured ground", `<body style="background:#f4d35e">${hero("#7c3aed,#a855f7")}${PROSE}`],
  ["a blue or a warm gradient", hero("#0ea5e9,#2563eb") + hero("#f97316,#e11d48") + PROSE],
  [
    "a small purple logo",
    `<div style="width:40px;height:40px;background:linear-gradient(#7c3aed,#a855f7)"></div>${PROSE}`,
  ],
  ["a gallery of photographs", row('<img style="width:100%;height:90px;display:block">')],
  ["panels that are worked in", row("<input>")],
  ["two cards", row("", 2)],
])("raises no alarm for %s", async (_, html) => {
  expect(await signsOf(html)).toEqual([]);
});

test.each([
  ["Use Inter, with our purple brand colour.", [CARDS]],
  ["Three feature cards. No purple!", [FACE, PURPLE]],
  ["Avoid Inter, purple gradients and rows of cards.", [FACE, PURPLE, CARDS]],
  ["Don't make it dark, but do use violet.", [FACE, CARDS]],
  ["An interactive shop for winter that takes credit cards.", [FACE, PURPLE, CARDS]],
])("leaves out only what the brief asks for: %s", async (brief, signs) => {
  expect(await signsOf(STOCK, brief)).toEqual(signs);
});
