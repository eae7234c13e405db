import { call } from "./api.js";

const form = document.querySelector("form");
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const board = await call("", { name: form.elements.name.value });
  if (board) location.assign(`/boards/${board.id}`);
});

async function list() {
  const items = ((await call("")) ?? []).map(({ id, name }) => {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { href: `/boards/${id}`, textContent: name }));
    return item;
  });
  document.querySelector("ul").replaceChildren(...items);
}

addEventListener("pageshow", list);
