import { afterAll, expect, test } from "vitest";
import { holdChromium } from "./chromium";
import { takeScreenshot } from "./screenshot";

const chromium = holdChromium();
const page = await (await chromium.newContext()).newPage();
afterAll(() => chromium.release());

const show = (height, html = "") =>
  page.setContent(`<!doctype html><body style="margin: 0; height: ${height}px; background: white">${html}`);
const bar = (style) => `<div style="width: 100%; height: 50px; ${style}"></div>`;

/** The red, green and blue of a picture at each point, rounded past the noise of compression. */
const coloursAt = (data, points) =>
  page.evaluate(
    async ([base64, points]) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${base64}`)).blob());
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      return points.map(([x, y]) =>
        pen
          .getImageData(x, y, 1, 1)
          .data.slice(0, 3)
          .map((level) => Math.round(level / 51) * 51)
          .join(),
      );
    },
    [data.toString("base64"), points],
  );
const [WHITE, RED, LIME, BLUE] = ["255,255,255", "255,0,0", "0,255,0", "0,0,255"];

test("a picture of a tall page says which part it shows, and can start lower", async () => {
  await show(5000);
  expect((await takeScreenshot(page)).caption).toBe("1280x720, from 0 to 2000 px of 5000 (7 screens)");
  expect((await takeScreenshot(page, { top: 4000 })).caption).toBe(
    "1280x720, from 3000 to 5000 px of 5000 (7 screens)",
  );
});

test.each(["fixed", "sticky"])(
  "%s bars are at the picture's edges, and the page is left as it was",
  async (position) => {
    const side = '<nav style="position: fixed; top: 0; right: 0; width: 50px; height: 100vh; background: lime"></nav>';
    const [head, foot] = [`${position}; top: 0; background: red`, `${position}; bottom: 0; background: blue`];
    await show(
      1800,
      `${bar(`position: ${head}`)}<main style="height: 1700px"></main>${bar(`position: ${foot}`)}${side}`,
    );
    await page.evaluate("scrollTo(0, 500)");
    const places = () =>
      page.evaluate("JSON.stringify([...document.body.children].map((one) => one.getBoundingClientRect()))");
    const before = await places();

    const { data, caption } = await takeScreenshot(page);
    expect(caption).toBe("1280x720, all 1800 px");
    const middle = [25, 525, 695, 1195, 1775].map((y) => [100, y]);
    const edge = [100, 1700].map((y) => [1260, y]);
    expect(await coloursAt(data, [...middle, ...edge])).toEqual([RED, WHITE, WHITE, WHITE, BLUE, LIME, LIME]);
    expect(await places()).toBe(before);
  },
);

test.each([
  ["under a dialog", '<dialog>Sure?</dialog><script>document.querySelector("dialog").showModal()</script>'],
  ["under an overlay", '<div style="position: fixed; inset: 0">Sure?</div>'],
  [
    "that shows its parts on scrolling",
    '<p style="position: relative; top: 900px; height: 300px; opacity: 0">Later</p>',
  ],
])("a page %s is taken one screen at a time", async (_, html) => {
  await show(1800, html);
  expect((await takeScreenshot(page, { top: 0 })).caption).toMatch(/^1280x720, from 0 to 720 px of 18\d\d/);
});

test("what shows a secret is covered, in text, a field, a shadow root and a frame, and nothing else is", async () => {
  const key = "tok-4f9a27c1e8b3";
  const row = 'style="display: block; box-sizing: border-box; margin: 0; width: 100%; height: 50px; border: 0"';
  const rows = [
    `<p ${row}>Key: <b>tok-</b>4f9a27c1e8b3</p>`,
    `<input ${row} value="${key}">`,
    `<div id="host" ${row}></div><script>host.attachShadow({ mode: "open" }).innerHTML = '<p ${row}>${key}</p>'</script>`,
    `<iframe ${row} srcdoc='<body style="margin: 0"><p ${row}>${key}</p>'></iframe>`,
    `<p ${row}>No key</p><input ${row} value="none">`,
  ];
  await page.goto("about:blank");
  await show(3000, rows.join(""));
  const telltales = [key, "another-4f9a27c1"];
  const points = [25, 75, 125, 175, 225, 275].map((y) => [600, y]);
  const { data } = await takeScreenshot(page, { telltales });
  expect(await coloursAt(data, points)).toEqual([...Array(4).fill("255,0,255"), WHITE, WHITE]);
  const closeUp = await takeScreenshot(page, { telltales, element: page.locator("input").first() });
  expect(await coloursAt(closeUp.data, [[600, 37]])).toEqual(["255,0,255"]);
});
