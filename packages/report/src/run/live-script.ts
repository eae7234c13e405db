/**
 * Runs in the page that `watchReport` serves. It asks for the page again every second, and swaps only the chapters
 * that changed, carrying over what the reader had opened, focused and scrolled to.
 */
export const LIVE_SCRIPT = `
const main = document.querySelector("main");
const sources = new Map([...main.children].map((chapter) => [chapter.id, chapter.outerHTML]));
const notice = Object.assign(document.createElement("p"), { className: "notice", role: "status" });
document.body.append(notice);
let version = "";

function swap(old, fresh) {
  const focused = old.contains(document.activeElement) && document.activeElement.closest("[id]").id;
  const states = [...old.querySelectorAll("details[id], .scroll[id]")].map(({ id, open, scrollLeft }) => ({ id, open, scrollLeft }));
  old.replaceWith(fresh);
  for (const { id, ...state } of states) Object.assign(document.getElementById(id) ?? {}, state);
  const holder = focused && document.getElementById(focused);
  if (holder) (holder.querySelector(":scope > summary") ?? holder).focus({ preventScroll: true });
}

function show(page) {
  const anchor = [...main.querySelectorAll("[id]")].find((element) => element.checkVisibility() && element.getBoundingClientRect().top >= 0);
  const top = anchor?.getBoundingClientRect().top;
  const chapters = [...page.querySelector("main").children];
  for (const old of [...main.children]) if (!chapters.some(({ id }) => id === old.id)) old.remove();
  for (const [index, fresh] of chapters.entries()) {
    const old = document.getElementById(fresh.id);
    const source = fresh.outerHTML;
    if (!old) main.insertBefore(fresh, main.children[index] ?? null);
    else if (source !== sources.get(fresh.id)) swap(old, fresh);
    sources.set(fresh.id, source);
  }
  const moved = anchor && document.getElementById(anchor.id);
  if (moved && scrollY > 0) scrollBy(0, moved.getBoundingClientRect().top - top);
  document.title = page.title;
}

async function loadPictures(href) {
  const old = document.getElementById("pictures");
  if (old.getAttribute("href") === href) return;
  const link = Object.assign(old.cloneNode(), { href });
  await new Promise((resolve) => old.after(Object.assign(link, { onload: resolve, onerror: resolve })));
  old.remove();
}

async function refresh() {
  try {
    const response = await fetch(location.pathname, { headers: { "if-none-match": version } });
    if (response.status >= 400) throw new Error(await response.text());
    if (response.ok) {
      // The style never changes, and the font in it is most of the page.
      const page = new DOMParser().parseFromString((await response.text()).replace(/<style>[^<]*<.style>/, ""), "text/html");
      await loadPictures(page.getElementById("pictures").getAttribute("href"));
      show(page);
      version = response.headers.get("etag");
    }
    notice.textContent = "";
  } catch (error) {
    const message = "This page is no longer up to date. " + error.message;
    if (notice.textContent !== message) notice.textContent = message;
  }
  setTimeout(refresh, 1000);
}

refresh();
`;
