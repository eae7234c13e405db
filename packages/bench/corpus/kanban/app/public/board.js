import { call } from "./api.js";

const COLUMNS = ["todo", "doing", "done"];
const $ = (selector, root = document) => root.querySelector(selector);
const part = (name, root) => $(`[data-testid=${name}]`, root);
const path = location.pathname.slice("/boards".length);
const pointsOf = (cards) => cards.reduce((sum, card) => sum + card.points, 0);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
let board;

async function change(action, input) {
  const changed = await call(`${path}/${action}`, input);
  if (!changed) return false;
  board = changed;
  render();
  return true;
}

function openEditor(card) {
  const fields = $("#edit").elements;
  fields.card.value = card.id;
  fields.title.value = card.title;
  fields.points.value = card.points;
  $("dialog").showModal();
}

function renderCard(card) {
  const item = $("template").content.firstElementChild.cloneNode(true);
  const [left, right, edit, remove] = item.querySelectorAll("button");
  const place = COLUMNS.indexOf(card.column);
  item.dataset.id = card.id;
  part("title", item).textContent = card.title;
  part("points", item).textContent = card.points;
  left.disabled = place === 0;
  right.disabled = place === 2;
  left.onclick = () => change("move", { id: card.id, column: COLUMNS[place - 1] });
  right.onclick = () => change("move", { id: card.id, column: COLUMNS[place + 1] });
  edit.onclick = () => openEditor(card);
  remove.onclick = () => change("remove", { id: card.id });
  item.ondragstart = (event) => event.dataTransfer.setData("text/plain", card.id);
  return item;
}

function render() {
  const search = $("#search").value.toLowerCase();
  for (const section of document.querySelectorAll("section")) {
    const cards = board.cards.filter((card) => card.column === section.id);
    const shown = cards.filter((card) => card.title.toLowerCase().includes(search));
    $("ul", section).replaceChildren(...shown.map(renderCard));
    part("total", section).textContent = [counted(cards.length, "card"), counted(pointsOf(cards), "point")].join(", ");
  }
  const done = pointsOf(board.cards.filter((card) => card.column === "done"));
  const percent = Math.round((100 * done) / (pointsOf(board.cards) || 1));
  part("progress").textContent = `${percent}% done`;
}

for (const section of document.querySelectorAll("section")) {
  section.ondragover = (event) => event.preventDefault();
  section.ondrop = (event) => {
    event.preventDefault();
    const before = event.target.closest("li")?.dataset.id;
    change("move", { id: event.dataTransfer.getData("text/plain"), column: section.id, before });
  };
}

$("#add").onsubmit = async (event) => {
  event.preventDefault();
  const { title, points } = event.target.elements;
  const input = { title: title.value, points: points.value };
  // Emptied before the answer comes, so that what is typed meanwhile is kept.
  event.target.reset();
  if ((await change("add", input)) || title.value || points.value) return;
  title.value = input.title;
  points.value = input.points;
};
$("#edit").onsubmit = async (event) => {
  event.preventDefault();
  const { card, title, points } = event.target.elements;
  if (await change("edit", { id: card.value, title: title.value, points: points.value })) $("dialog").close();
};
$("#cancel").onclick = () => $("dialog").close();
$("dialog").onclose = () => $("dialog [role=alert]")?.remove();
$("#clear").onclick = () => change("clear", {});
$("#search").oninput = () => render();

board = await call(path);
if (board) {
  $("h1").textContent = board.name;
  render();
} else {
  $("#board").remove();
}
$("main").hidden = false;
