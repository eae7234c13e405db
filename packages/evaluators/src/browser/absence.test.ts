import { beforeAll, expect, test } from "vitest";
import { type Claim, click, OUTPUT, see, surprises } from "../../test/stepping";
import { browser } from ".";

beforeAll(() => browser().prepare({}));

const noError = (more?: object) => see({ text: "Failed" }, { visible: false, ...more });
const button = (onclick: string, script = "") => ({
  "/": `${OUTPUT}<button onclick="${onclick}">Go</button><script>${script}</script>`,
});

test("a toast is not waited out, unless the check says that it goes", async () => {
  const site = button("say('Failed'); setTimeout(() => say('-'), 3000)");
  const claims: Claim[] = [
    ...[click("Go"), [noError(), /not to be visible.*timeoutMs/s] as Claim, noError({ timeoutMs: 8000 }), click("Go")],
    [see({ css: "output" }, { text: { not: { contains: "Fail" } } }), /timeoutMs/],
  ];
  expect(await surprises(site, claims)).toEqual([]);
});

test("what was there before an action has time to leave", async () => {
  const site = button("setTimeout(() => say('-'), 1000)", "say('Failed')");
  expect(await surprises(site, [click("Go"), noError()])).toEqual([]);
});

test("an absence waits for a body that is being read, and not for one that nobody reads", async () => {
  const site = button(
    "fetch('/slow').then((answer) => answer.text()).then(say)",
    "fetch('/never', { method: 'POST' })",
  );
  const found = await surprises(site, [noError(), click("Go"), [noError(), /saw 1/]], ({ url }, response) => {
    response.write(" ");
    if (url === "/slow") setTimeout(() => response.end("Failed"), 2600);
  });
  expect(found).toEqual([]);
});

test("an absence waits for a reply, and for what follows an acknowledgement", async () => {
  const worker = "onmessage = () => { postMessage('Queued'); setTimeout(() => postMessage('Failed'), 400) }";
  const script = `line = new Worker(URL.createObjectURL(new Blob(["${worker}"]))); line.onmessage = ({ data }) => say(data)`;
  expect(await surprises(button("line.postMessage(1)", script), [click("Go"), [noError(), /saw 1/]])).toEqual([]);
});

test("work that is done in slices is waited for", async () => {
  const script = `const { port1, port2 } = new MessageChannel(); let end;
    port1.onmessage = () => { if (performance.now() > end) throw new Error("too late"); port2.postMessage(0) }`;
  const site = button("end = performance.now() + 400; port2.postMessage(0)", script);
  expect(await surprises(site, [click("Go"), [{ do: "expectNoErrors" }, /too late/]])).toEqual([]);
});

test("an absence waits for a short timer that the page sets late", async () => {
  const site = button("setTimeout(() => setTimeout(say, 1500, 'Failed'), 1200)");
  expect(await surprises(site, [click("Go"), [noError(), /saw 1/]])).toEqual([]);
});

test("what a search is about to remove does not count as kept", async () => {
  const html = `${OUTPUT}<input aria-label="Search" oninput="setTimeout(say, 1500, 'Nothing')"><script>say("Pear")</script>`;
  const claims: Claim[] = [
    { do: "fill", target: { label: "Search" }, value: "fig" },
    [see({ css: "output" }, { text: "Pear" }), /saw "Nothing"/],
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});

test("a page that is about to send the user on does not count as reached", async () => {
  const site = {
    "/": "Sign in",
    "/guarded": "<script>setTimeout(() => location.replace('/'), 800)</script>",
    "/moved": '<meta http-equiv="refresh" content="1; url=/">',
  };
  const claims = ["/guarded", "/moved"].flatMap((path): Claim[] => [
    { do: "goto", path },
    [{ do: "expectUrl", path }, /saw "\/"/],
  ]);
  expect(await surprises(site, claims)).toEqual([]);
});

test("a text that is denied of a list is found in part of an item", async () => {
  const lacks = (contains: string) => see({ role: "listitem" }, { texts: { not: { contains } } });
  const site = { "/": "<li>Milk</li><li>For Ann only</li>" };
  expect(await surprises(site, [lacks("Bob"), [lacks("Ann"), /For Ann only.*timeoutMs/s]])).toEqual([]);
});
