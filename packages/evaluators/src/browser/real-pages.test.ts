import { beforeAll, expect, test } from "vitest";
import { type Claim, click, OUTPUT, out, see, surprises } from "../../test/stepping";
import { browser } from ".";

beforeAll(() => browser().prepare({}));

test("a tab that the app opens is the user's page until it closes", async () => {
  const site = {
    "/": `${OUTPUT}<button onclick="window.open('/add')">Add</button><a href="/add" target="_blank">Help</a>
      <button onclick="window.open().document.write('<h1>Receipt</h1>')">Print</button>
      <button onclick="window.open().location = '/file'">Export</button>`,
    "/add": `<input aria-label="Name" id="who"><button onclick="opener.say(who.value); window.close()">Save</button>`,
  };
  const claims: Claim[] = [
    ...[click("Add"), [see({ label: "Name" }, { visible: false }), /saw 1/] as Claim],
    ...[{ do: "fill", target: { label: "Name" }, value: "Zed" }, click("Save"), out("Zed")],
    ...[{ do: "click", target: { role: "link" } }, { do: "expectUrl", path: "/add" }, { do: "back" }, out("Zed")],
    ...[{ do: "download", target: { text: "Export" }, expect: { text: "a,b" } }, out("Zed")],
    ...[click("Print"), see({ role: "heading", name: "Receipt" }), { do: "expectNoErrors" }],
  ];
  const found = await surprises(site, claims, (_, response) =>
    response.writeHead(200, { "content-disposition": "attachment" }).end("a,b"),
  );
  expect(found).toEqual([]);
});

test("keys, modifiers, dialogs, lists, files, print and cookies", async () => {
  const html = `${OUTPUT}<input aria-label="Up" onkeyup="say(this.value + event.key)">
    <input aria-label="Down" onkeydown="setTimeout(() => say(this.value))">
    <button onclick="say(event.shiftKey)">Pick</button><button onclick="say(String(prompt('Your name?')))">Ask</button>
    <select multiple aria-label="Tags" onchange="say([...selectedOptions].map((one) => one.text))"
      ><option>a<option>b<option>c</select>
    <input type="file" multiple aria-label="Files" onchange="say([...files].map((one) => one.name))">
    <style>@media print { button { display: none } }</style><script>document.cookie = "token=a%3D"</script>`;
  const claims: Claim[] = [
    // First, since a field with the focus would hear Shift go down.
    ...[click("Pick", { modifiers: ["Shift"] }), out("true")],
    ...[{ do: "fill", target: { label: "Up" }, value: "pear" }, out("pearr")],
    ...[{ do: "fill", target: { label: "Down" }, value: "plum" }, out("plum")],
    ...[click("Ask", { dialog: { text: "Your name?", reply: "Ann" } }), out("Ann")],
    ...[click("Ask", { dialog: { accept: false } }), out("null")],
    [click("Ask", { dialog: { text: "Sure?" } }), /the dialog's text: expected "Sure\?"/],
    [click("Pick", { dialog: {} }), /saw none/],
    ...[{ do: "select", target: { label: "Tags" }, value: ["a", "c"] }, out("a,c")],
    { do: "upload", target: { label: "Files" }, name: "a.txt", content: "", more: [{ name: "b.txt", content: "" }] },
    ...[out("a.txt,b.txt"), { do: "save", variable: "token", cookie: "token", matches: "^a=$" }],
    ...[{ do: "media", print: true }, see({ role: "button", name: "Pick" }, { count: 0 })],
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});

test("panes scroll, and a double click holds at the viewport's edge", async () => {
  const html = `${OUTPUT}<div role="log" style="height: 640px; overflow: auto"><p style="height: 2000px">First<p>Last</div>
    <select multiple style="height: 200px" ondblclick="say(event.target.text)"><option>a<option>b</select>
    <h1 style="margin-top: 2000px">End</h1>`;
  const inView = (text: string, inViewport: boolean) => see({ text }, { inViewport });
  const claims: Claim[] = [
    ...[inView("Last", false), { do: "scroll", target: { role: "log" }, to: "bottom" }, inView("Last", true)],
    ...[{ do: "click", target: { role: "option", name: "b" }, count: 2 }, out("b")],
    ...[inView("End", false), { do: "scroll", target: { text: "End" } }, inView("End", true)],
    ...[{ do: "scroll", to: "top" }, inView("End", false)],
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});

test("a request can be kept pending, and its reply lost after the server has acted", async () => {
  let orders = 0;
  const send =
    "say('Sending'); fetch('/order', { method: 'POST' }).then((answer) => answer.text()).then(say, () => say('Lost'))";
  const claims: Claim[] = [
    ...[{ do: "offline", path: "/order", how: "pending" }, click("Order"), out("Sending"), out({ not: "1" })],
    ...[{ do: "offline", offline: false }, out(1)],
    ...[{ do: "offline", path: "/order", how: "replyLost" }, click("Order"), out("Lost")],
    { do: "request", path: "/order", expect: { text: "3" } },
  ];
  const site = { "/": `${OUTPUT}<button onclick="${send}">Order</button>` };
  const found = await surprises(site, claims, ({ url }, response) =>
    response.end(String(url === "/order" && ++orders)),
  );
  expect(found).toEqual([]);
});

test("today is the page's date, and other days count from it", async () => {
  const day = (days: number) => `new Date(new Date().setDate(new Date().getDate() + ${days})).toLocaleDateString("sv")`;
  const html = `${OUTPUT}<script>say([${[0, 40, -1].map(day)}].join(" "))</script>`;
  expect(await surprises({ "/": html }, [out("{{today}} {{today+40}} {{today-1}}")])).toEqual([]);
});

test("a URL is matched as it is sent and as it reads, but an encoded slash is no slash", async () => {
  const at = (path) => ({ do: "expectUrl", path, timeoutMs: 0 });
  const claims: Claim[] = [
    { do: "goto", path: "/?q=caf%C3%A9+au%20lait&next=%2Fadmin" },
    at({ contains: "q=café au lait" }),
    at({ contains: "q=caf%C3%A9+au" }),
    [at({ not: { contains: "café" } }), /expected a value other than/],
    [at({ contains: "/admin" }), /saw .*%2Fadmin/],
  ];
  expect(await surprises({ "/": "Found" }, claims)).toEqual([]);
});
