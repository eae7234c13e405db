import type { Step } from "@sparloop/core";
import { journey, SHOWN, type Stage, stepsOf } from "./scenarios";

/** One check, as steps and as the Playwright test that a person would write, with nothing of ours in it. */
export interface Twin {
  steps: Step[];
  fixture: "page" | "request";
  lines: string[];
}

const CHECKS = 30;
const text = JSON.stringify;

/** Short journeys through TodoMVC. */
export const JOURNEYS: Stage[][] = Array.from({ length: CHECKS }, (_, index) => journey(index + 1, 1));

/** The journeys as checks. Each needs a page. */
export const PAGE_CHECKS: Twin[] = JOURNEYS.map((stages) => ({
  fixture: "page",
  steps: stages.flatMap((stage) => [
    ...stepsOf(stage),
    { do: "expect", target: { css: SHOWN.titles }, texts: stage.titles },
    { do: "expect", target: { css: SHOWN.left }, text: String(stage.left) },
  ]),
  lines: stages.flatMap(({ actions, titles, left }) => [
    ...actions.map((action) => {
      if ("open" in action) return 'await page.goto("/");';
      if ("click" in action) return `await page.locator(${text(action.click)}).click();`;
      const box = `page.locator(${text(action.into)})`;
      return `await ${box}.fill(${text(action.type)}); await ${box}.press("Enter");`;
    }),
    `await expect(page.locator(${text(SHOWN.titles)})).toHaveText(${text(titles)});`,
    `await expect(page.locator(${text(SHOWN.left)})).toHaveText("${left}");`,
  ]),
}));

/** Checks of the ticket API: each lists an event, books it until it is sold out, and reads it back. */
export const REQUEST_CHECKS: Twin[] = Array.from({ length: CHECKS }, (_, index) => {
  const seats = 1 + (index % 4);
  const event = { name: `Recital ${index}`, city: "Leeds", date: "2030-05-01", capacity: 2 * seats, priceCents: 500 };
  const booking = { method: "POST", path: "/events/{{id}}/bookings", json: { email: "desk@example.com", seats } };
  const exchanges = [
    { method: "POST", path: "/events", json: event, status: 201, shows: { name: event.name } },
    { ...booking, status: 201, shows: { totalCents: 500 * seats } },
    { method: "GET", path: "/events/{{id}}", status: 200, shows: { seatsLeft: seats } },
    { ...booking, status: 201, shows: { status: "confirmed" } },
    { ...booking, status: 409, shows: {} },
    { method: "GET", path: "/events/{{id}}", status: 200, shows: { seatsLeft: 0 } },
  ];
  return {
    fixture: "request",
    steps: exchanges.map(({ status, shows, ...request }, at) => ({
      do: "request",
      ...request,
      expect: { status, ...(status < 400 && { json: { $: { subset: shows } } }) },
      ...(at === 0 && { save: { id: "$.id" } }),
    })),
    lines: exchanges.flatMap(({ method, path, json, status, shows }, at) => [
      `const r${at} = await request.fetch(${text(path)}${at === 0 ? "" : '.replace("{{id}}", id)'}, ${text({ method, data: json })});`,
      `expect(r${at}.status()).toBe(${status});`,
      status < 400 ? `expect(await r${at}.json()).toMatchObject(${text(shows)});` : "",
      at === 0 ? "const { id } = await r0.json();" : "",
    ]),
  };
});
