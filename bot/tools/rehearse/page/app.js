// The page around the two chats: who you are, the clock and the quick start.

import { recall, remember } from "./memory.js";
import { Pane } from "./pane.js";
import { clockTime, element, relative } from "./text.js";

const LOOK_EVERY = 400;
const TOAST_FOR = 4000;
const $ = (selector) => document.querySelector(selector);
const all = (selector) => document.querySelectorAll(selector);

const app = { scene: null, words: {}, act, follow, showAlert, showPost };
const panes = [new Pane("group", app), new Pane("private", app)];
let me = recall("person") ?? "";
let digest = "";
let looking = Promise.resolve();
let underWay = 0;
let toastTimer;

async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** True if it was done. */
async function act(action) {
  document.body.ariaBusy = ++underWay > 0;
  try {
    const response = await fetch("/do", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(action),
    });
    const outcome = await response.json();
    if (outcome.person) become(outcome.person);
    if (outcome.pane) turnTo(outcome.pane);
    await look();
    if (outcome.error || outcome.alert) showAlert(outcome.error ?? outcome.toast);
    else if (outcome.toast) showToast(outcome.toast);
    return response.ok;
  } catch {
    showAlert(app.words.failed);
    return false;
  } finally {
    document.body.ariaBusy = --underWay > 0;
  }
}

function follow(url) {
  if (url.startsWith(`https://t.me/${app.scene.bot}`)) act({ do: "follow", person: app.scene.me, url });
  else showAlert(`${app.words["outside-link"]}\n${url}`);
}

function showPost(id) {
  turnTo("group");
  panes[0].show(id);
}

function become(person) {
  me = person;
  remember(person, "person");
}

function turnTo(pane) {
  document.body.dataset.pane = pane;
  remember(pane, "pane");
  if (app.scene) drawChoices();
}

function showToast(text) {
  Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), TOAST_FOR);
}

function showAlert(text) {
  $("#alert p").textContent = text;
  $("#alert").showModal();
}

/** One look at a time, or an older scene could be drawn over a newer one. */
function look() {
  looking = looking.then(fetchScene).then(
    () => ($("#lost").hidden = true),
    (error) => {
      $("#lost").hidden = false;
      console.warn(error);
    },
  );
  return looking;
}

async function fetchScene() {
  const news = await get(`/scene?person=${me}&has=${digest}`);
  if (news.scene) {
    if (news.scene.language !== app.scene?.language) await learnWords(news.scene.language);
    app.scene = news.scene;
    digest = news.digest;
    panes.forEach((pane) => pane.draw());
    drawChoices();
  }
  drawTimes(news.now);
  if (news.scene) panes.forEach((pane) => pane.keepUp());
}

async function learnWords(language) {
  const { page, languages, rulesets } = await get("/words");
  app.words = page;
  document.documentElement.lang = language;
  document.title = page.title;
  for (const node of all("[data-word]")) node.textContent = page[node.dataset.word];
  for (const node of all("[data-label]")) node.title = node.ariaLabel = page[node.dataset.label];
  drawOptions("languages", languages, language);
  drawOptions("rulesets", rulesets, $("#rulesets :checked")?.value ?? rulesets[0][0]);
}

function drawOptions(name, options, chosen) {
  $(`#${name} div`).replaceChildren(...options.map(([value, label]) => {
    const input = element("input", { type: "radio", name, value, checked: value === chosen });
    return element("label", {}, input, label);
  }));
}

function drawChoices() {
  const { scene, words } = app;
  for (const { name, root } of panes) {
    if (root.offsetParent) remember(scene[name].heard, "read", scene.stage, scene[name].id);
  }
  $("#people").replaceChildren(...scene.people.map((person) =>
    choice(person.name, person, person.id === scene.me, () => {
      become(person.id);
      look();
    })));
  $("#people [aria-pressed=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
  $("#tabs").replaceChildren(...panes.map(({ name }) =>
    choice(words[name], scene[name], name === document.body.dataset.pane, () => turnTo(name))));
}

function choice(label, chat, ariaPressed, onclick) {
  const button = element("button", { ariaPressed, onclick }, label);
  const unread = chat.heard - (recall("read", app.scene.stage, chat.id) ?? 0);
  if (unread > 0) button.append(element("span", { className: "unread" }, unread));
  return button;
}

function drawTimes(now) {
  const { language, phase, deadline } = app.scene;
  $("#phase").textContent = phase;
  $("#now").textContent = clockTime(now, language, { weekday: "short" });
  $("#deadline").disabled = !deadline;
  $("#deadline").title = deadline ? relative(deadline - now, language) : "";
  for (const node of all("time[data-at]")) {
    const text = relative(node.dataset.at - now, language);
    if (node.textContent !== text) node.textContent = text;
  }
}

function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

async function welcome({ again }) {
  $("#clears").hidden = $("#keep").hidden = !again;
  const part = await ask($("#welcome"));
  if (!part) return;
  turnTo("group");
  if (part === "look") {
    if (again) await act({ do: "clear" });
    return;
  }
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const ruleset = $("#rulesets :checked").value;
  if (await act({ do: "start", ruleset, plays: part === "play", solo: part === "solo", zone })) {
    showToast(app.words[`hint-${part}`]);
  }
}

async function addPerson() {
  $("#newcomer form").reset();
  if (await ask($("#newcomer"))) act({ do: "add", name: $("#newcomer input").value });
}

$("main").append(...panes.map((pane) => pane.root));
$("#again").onclick = () => welcome({ again: true });
$("#add").onclick = addPerson;
$("#languages").onchange = (event) => act({ do: "language", language: event.target.value });
// A double click must not skip a second window unseen.
$("#deadline").onclick = () => void (underWay || act({ do: "skip" }));
for (const button of all("[data-skip]")) {
  button.onclick = () => act({ do: "skip", seconds: Number(button.dataset.skip) });
}
turnTo(recall("pane") ?? "group");
await look();
if (app.scene?.fresh) welcome({ again: false });
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
  if (!document.hidden) await look();
}
