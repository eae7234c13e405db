// The page keeps a list of one version's events, and draws everything from it.

import { evidence, gallery, logLine, specSheet, versionLinks } from "./views.js";

const $ = (selector) => document.querySelector(selector);

/** What the one text box does in each phase, and what the script suggests for it. */
const COMPOSER = {
  home: { ask: "What should it do?", send: "Write the spec", hint: "A page where a bakery takes orders for tomorrow" },
  waiting: { ask: "Should the spec be different?", send: "Revise it", action: "revise" },
  running: { ask: "Thought of something?", send: "Tell the builder", action: "say", hint: "Prices are in euros" },
  stopped: { ask: "Thought of something?", send: "Tell the builder", action: "say" },
  done: { ask: "What next?", send: "Plan a new version", action: "follow-up", hint: "Show the total of all orders" },
};

let [events, source, previewed, isScripted] = [[], undefined, undefined, false];

const base = () => `/apps/${location.hash.slice(1)}`;

function phase() {
  if (!location.hash) return "home";
  const last = events.findLast(({ type }) => type.startsWith("run."));
  if (last?.type !== "run.ended") return "running";
  return last.status === "passed" || last.status === "failed" ? "done" : last.status;
}

/** Resolves to the answer. If there is none, it shows why. */
async function post(path, body) {
  const response = await fetch(path, { method: "POST", body }).catch(() => undefined);
  const answer = (await response?.json().catch(() => undefined)) ?? { message: "The service is not answering." };
  $("#problem").textContent = answer.message ?? "";
  return answer.message ? undefined : answer;
}

function draw() {
  const now = phase();
  const { ask, send, hint = "" } = COMPOSER[now];
  const spec = events.findLast((event) => event.spec)?.spec;
  const tested = events.findLast(({ type }) => type === "round.evaluated");
  const hasCriteria = events.some(({ criteria }) => criteria);
  document.body.className = now;
  $("#title").textContent = now === "home" ? "Describe an app.\nSee it work." : (spec?.title ?? "A new app");
  $("#ask").textContent = ask;
  $("#send").textContent = send;
  $("#prompt").placeholder = hint;
  if (isScripted) $("#prompt").defaultValue = hint;
  $("#picture").hidden = now !== "home" && now !== "done";
  $("#hold").hidden = now !== "running" && now !== "stopped";
  $("#hold").textContent = now === "running" ? "Pause" : "Resume";
  $("#sheet").hidden = Boolean(tested);
  $("#preview").hidden = !tested;
  $("#evidence").hidden = !hasCriteria;
  if (now === "home") return;
  $("#sheet").replaceChildren(...specSheet(spec, now === "waiting" && (() => post(`${base()}/approve`))));
  $("#evidence").replaceChildren(...evidence(events, base()));
  $("#report").href = `${base()}/report`;
  $("#download").href = `${base()}/download`;
  if (tested && previewed !== `${now} ${tested.seq}`) preview(`${now} ${tested.seq}`);
}

async function preview(moment) {
  previewed = moment;
  const [from, frame] = [base(), $("iframe")];
  const answer = await post(`${from}/preview`);
  if (previewed !== moment || from !== base()) return;
  $("#address").textContent = answer?.url ?? "This round's app does not start";
  if (frame.getAttribute("src") !== answer?.url) frame.src = answer?.url ?? "about:blank";
}

async function open() {
  source?.close();
  [events, previewed] = [[], undefined];
  for (const id of ["#log", "#problem", "#sheet"]) $(id).replaceChildren();
  $("iframe").src = "about:blank";
  $("#address").textContent = "Starting…";
  const hash = location.hash;
  const service = await (await fetch("/apps")).json();
  if (hash !== location.hash) return;
  isScripted = service.isScripted;
  $("#scripted").hidden = !isScripted;
  $("#versions").replaceChildren(...versionLinks(service.versions, hash));
  draw();
  if (!hash) return $("#sheet").replaceChildren(...gallery(service.versions));

  source = new EventSource(`${base()}/events`);
  let frame;
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) $("#problem").textContent = "This app cannot be opened.";
  };
  source.onmessage = ({ data }) => {
    events.push(JSON.parse(data));
    $("#log").append(...logLine(events.at(-1)));
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      draw();
      $("#log").scrollTop = $("#log").scrollHeight;
    });
  };
}

$("#composer").onsubmit = async (event) => {
  event.preventDefault();
  const { action } = COMPOSER[phase()];
  $("#send").disabled = true;
  const answer = await post(action ? `${base()}/${action}` : "/apps", new FormData(event.target));
  $("#send").disabled = false;
  if (answer) event.target.reset();
  if (answer?.app) location.hash = `${answer.app}/${answer.runId}`;
};
$("#composer").onreset = () => $("#picture span").replaceChildren("Add a picture");
$("#picture input").onchange = ({ target }) =>
  $("#picture span").replaceChildren(target.files[0]?.name ?? "No picture");
$("#hold").onclick = () => post(`${base()}/${phase() === "running" ? "pause" : "resume"}`);
addEventListener("hashchange", open);
open();
