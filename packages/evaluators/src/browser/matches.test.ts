import { beforeAll, expect, test } from "vitest";
import { type Claim, click, OUTPUT, out, see, surprises } from "../../test/stepping";
import { browser } from ".";

beforeAll(() => browser().prepare({}));

const isThere = (target: object): Claim => [see(target, { count: 0, timeoutMs: 0 }), /expected 0, saw [1-9]/];
const isAbsent = (target: object): Claim => see(target, { visible: false });

test("targets reach into the frames that a person can see", async () => {
  const site = {
    "/": `${OUTPUT}<ul><li>One</ul><section aria-label="Preview"><iframe src="/inner"></iframe></section>
      <iframe hidden srcdoc="Unseen"></iframe><iframe sandbox srcdoc="<b>No scripts</b>"></iframe><button>Send</button>
      <div style="height: 20000px"></div><iframe loading="lazy" src="/inner"></iframe>`,
    "/inner": `<ul><li>Two</ul><button onclick="top.say('framed')">Send</button><iframe srcdoc="<input aria-label=Deep>">
      </iframe>`,
  };
  const preview = { role: "region", name: "Preview" };
  const claims: Claim[] = [
    ...[see({ role: "listitem" }, { texts: ["One", "Two"] }), see({ role: "listitem", nth: -1 }, { text: "Two" })],
    ...[isThere({ text: "Two" }), isThere({ text: "No scripts" }), isAbsent({ text: "Unseen" })],
    ...[click("Send"), out("-"), { do: "click", target: { role: "button", within: preview } }, out("framed")],
    { do: "fill", target: { label: "Deep", within: { css: "iframe[src]", nth: 0 } }, value: "x" },
    see(preview, { text: { contains: "Two" } }),
    [see({ text: "Twice" }, { timeoutMs: 0 }), /Nearest on the page: .*Two/],
  ];
  expect(await surprises(site, claims)).toEqual([]);
});

test("an element's text has what its shadow root shows, with slots in their places", async () => {
  const html = `<p id="bar"><sync-state>now<i slot="none">never</i></sync-state></p><script>document.querySelector("sync-state")
    .attachShadow({ mode: "open" }).innerHTML = "<style>b{}</style><b>Sync error</b> <slot></slot><s hidden>old</s>"</script>`;
  const claims: Claim[] = [
    see({ css: "sync-state" }, { text: "Sync error now", texts: ["Sync error now"] }),
    [see({ css: "#bar" }, { text: { not: { contains: "error" } } }), /saw "Sync error now"/],
    { do: "save", variable: "state", target: { css: "#bar" }, matches: "Sync (\\w+)" },
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});

test("what has no box of its own counts where something else shows it", async () => {
  const html = `<title>Plans</title><meta name="token" content="m1"><input type="hidden" name="csrf" value="h1">
    <select aria-label="Plan"><option>Free<option>Paid<option hidden>Legacy</select>
    <svg width="90" height="20"><path d="M5 9 H80" stroke="red"/><path d="M5 1 L9 9" stroke="red"/></svg>
    <canvas><button>Zoom</button></canvas><div role="dialog"><p style="position: fixed; top: 200px">Hello</div>
    <label><input type="checkbox" style="width: 0; height: 0; opacity: 0; appearance: none; margin: 0">Dark</label>
    <label><input type="checkbox" style="position: absolute; left: -999px">Far</label>
    <input id="mail" type="checkbox" hidden><label for="mail">Mail</label><input type="checkbox" hidden aria-label="Gone">`;
  const claims: Claim[] = [
    ...[see({ role: "option", name: "Paid" }), isThere({ role: "option" }), isThere({ text: "Paid" })],
    [see({ text: "Paid" }, { timeoutMs: 0 }), /saw none/],
    ...[isAbsent({ role: "option", name: "Legacy" }), see({ css: "path" }, { count: 2 })],
    ...[see({ role: "button", name: "Zoom" }), isThere({ role: "dialog" }), see({ css: "title" }, { text: "Plans" })],
    ...[{ do: "check", target: { label: "Dark" } }, see({ role: "checkbox", name: "Dark" }, { checked: true })],
    ...[{ do: "click", target: { role: "checkbox", name: "Mail" } }, see({ label: "Mail" }, { checked: true })],
    { do: "check", target: { label: "Far" } },
    ...[isAbsent({ label: "Gone" }), isAbsent({ css: "[name=csrf]" }), see({ css: "[name=csrf]" }, { value: "h1" })],
    { do: "save", variable: "token", target: { css: "[name=token]" }, matches: "m1" },
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});

test("what is marked aria-hidden counts while it is in plain sight, and a router's announcer never", async () => {
  const clipped = "position: absolute; width: 1px; height: 1px; overflow: hidden";
  const html = `<title>Cart</title><main aria-hidden="true"><button>Pay</button><button hidden>Refund</button></main>
    <nav aria-hidden="true" style="position: fixed; left: 100%"><button>Drawer</button></nav>
    <div aria-hidden="true" style="opacity: 0"><button>Faded</button></div><svg role="img" aria-hidden="true"></svg>
    <div role="alert" style="${clipped}"></div><div role="alert" style="${clipped}">Cart</div>
    <div role="status" style="${clipped}">3 results</div>`;
  const claims: Claim[] = [
    ...[isThere({ role: "button", name: "Pay" }), see({ role: "button" }, { texts: ["Pay"] })],
    ...[isAbsent({ role: "img" }), isAbsent({ role: "alert" }), see({ role: "status" }, { text: "3 results" })],
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});
