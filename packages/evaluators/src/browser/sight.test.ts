import { beforeAll, expect, test } from "vitest";
import { type Claim, see, surprises } from "../../test/stepping";
import { browser } from ".";

beforeAll(() => browser().prepare({}));

const isSeen = (text: string): Claim[] => [see({ text }), [see({ text }, { count: 0, timeoutMs: 0 }), /saw 1/]];
const isUnseen = (text: string): Claim[] => [
  see({ text }, { visible: false }),
  [see({ text }, { timeoutMs: 0 }), /saw none/],
];
const lacks = (css: string, part: string) => see({ css }, { text: { not: { contains: part } }, timeoutMs: 0 });

test("what is transparent or off the page is not visible, unless a person can bring it out", async () => {
  const html = `<style>.clear { opacity: 0 } @keyframes appear { to { opacity: 1 } }</style>
    <p class="clear" id="toast">Saved</p><p class="clear"><button>Remove</button></p>
    <p class="clear" style="animation: appear 1s 999s">Coming</p>
    <div class="clear" style="position: fixed; bottom: 0"><button>Confirm</button></div>
    <nav style="position: fixed; top: 0; left: 100%"><a href="/">Drawer</a></nav>
    <a href="/" style="position: absolute; top: -999px">Skip</a>
    <div id="pane" style="height: 20px; overflow: auto"><p>Earlier</p><p style="height: 5000px"></div>
    <select style="width: 1px; height: 1px; border: 0; padding: 0; appearance: none"><option>Apple</select>
    <p class="clear" style="margin-top: 2000px">Below</p><script>pane.scrollTop = 4000</script>`;
  const claims: Claim[] = [
    ...["Saved", "Confirm", "Drawer", "Skip", "Apple"].flatMap(isUnseen),
    ...["Remove", "Coming", "Earlier", "Below"].flatMap(isSeen),
    ...[see({ text: "Saved" }, { css: { opacity: "0" } }), see({ role: "button", within: { css: "p.clear" } })],
    [see({ css: "#toast" }, { text: "Saved", timeoutMs: 0 }), /transparent or off the page/],
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});

test("a denial finds a text in another case, and in a field unless the user put it there", async () => {
  const html = `<h1 style="text-transform: uppercase">Status</h1><h2>STOCK<i hidden>Stock</i></h2>
    <form><input value="Ann's 100%, secret: A"><input type="password" value="hunter"><input aria-label="Search"></form>`;
  const claims: Claim[] = [
    ...[[lacks("h1", "Status"), /in another case/] as Claim, lacks("h2", "Stock")],
    ...[[lacks("form", "secret"), /in a field/] as Claim, lacks("form", "hunter")],
    [see({ text: "ann's 100%, secret:" }, { visible: false, timeoutMs: 0 }), /saw 1/],
    ...[{ do: "fill", target: { label: "Search" }, value: "Pears" }, see({ text: "pear" }, { visible: false })],
  ];
  expect(await surprises({ "/": html }, claims)).toEqual([]);
});
