// The page's frame: the banner, its choices, and the tab that is open.
/** @import { Item, Sheet, View } from "./types.js" */
import { listenForTaps } from "./controls.js";
import { byId, make, patch } from "./dom.js";
import { elementOf, partsOf, sectionsOf } from "./items.js";
import { fitBanner, hasRoomForAll, keepLaidOut, keysInForm, part, placeForm } from "./layout.js";
import { currentView, keepInStep, read } from "./link.js";
import { listenToMap, showMap } from "./map.js";
import { sortNews } from "./news.js";
import { listenForPins } from "./pins.js";
import { announce, listenForSpeak } from "./speech.js";
import { canSend, deliver, inTurn, rest } from "./taps.js";

const tabs = ["now", "map", "roster", "log", "photo", "more"];
const mostChoicesBesideATab = 2;

let tab = "now";
/** @type {string | null} A sheet that lies over the tab, such as a rule or a unit's corrections. */
let overlay = null;
/** Now was opened only for its other choices, so the map comes back once one is taken. */
let detour = false;
let lastChangeWasStep = false;

/** @returns {string} "now" if there is no pane. */
function paneName() {
  if (overlay) return overlay;
  if (tab !== "now" || !hasRoomForAll()) return tab;
  return currentView()?.map ? "map" : "roster";
}

/**
 * @param {string} id
 * @param {string} sheet
 * @param {number} revision
 * @param {HTMLElement[]} contents
 */
function fill(id, sheet, revision, contents) {
  Object.assign(part(id).dataset, { sheet, revision });
  patch(part(id), contents);
}

/** @param {View} view */
function showChoices(view) {
  const [big, ...others] = view.buttons;
  const hasControls = view.form.sections.some(({ items }) => items.some(({ name }) => name));
  const crowded = paneName() !== "now" && !hasRoomForAll() && (hasControls || others.length > mostChoicesBesideATab);
  /** @type {Item[]} */
  const shown = crowded ? [{ kind: "button", label: "Other choices", opens: "choices" }] : others;
  fill("big", "choices", view.revision, big ? [elementOf(big)] : []);
  fill("back", "choices", view.revision, view.back ? [elementOf(view.back)] : []);
  fill("others", "choices", view.revision, shown.map(elementOf));
}

async function showSheet() {
  const name = paneName();
  if (name === "now" || name === "map" || !currentView()) return;
  const answer = await read(`/api/sheet?${new URLSearchParams({ name })}`);
  if (name !== paneName()) return;
  if (answer?.status === 404) return open("");
  if (answer?.status !== 200) return;
  const sheet = /** @type {Sheet & { revision: number }} */ (answer.json);
  const isShown = part("sheet").dataset.sheet === name;
  if (isShown && sheet.revision < Number(part("sheet").dataset.revision)) return;
  const close = overlay ? make("button", { type: "button", "data-opens": tab }, "Close") : undefined;
  patch(part("sheet-title"), [make("h2", {}, sheet.title), ...(close ? [close] : [])]);
  fill("sheet", name, sheet.revision, sectionsOf(sheet));
}

function showPane() {
  const name = paneName();
  const view = currentView();
  document.body.dataset.tab = name === "now" || name === "map" ? name : "sheet";
  placeForm();
  part("map").hidden = name !== "map";
  part("pin").hidden = name !== "photo";
  part("command").hidden = name !== "more";
  const shown = part("sheet").dataset.sheet ?? "";
  if (shown.split(" ")[0] !== name.split(" ")[0] || (shown !== name && !name.startsWith("log"))) {
    fill("sheet", "", 0, []);
    patch(part("sheet-title"), []);
  }
  const current = overlay || tab !== "now" ? tab : name;
  for (const button of document.querySelectorAll("nav button"))
    button.setAttribute("aria-current", String(button.getAttribute("data-opens") === current));
  if (view) showChoices(view);
  void showSheet();
}

/** @param {string} name A tab or a sheet. An empty name closes the sheet. */
function open(name) {
  detour = name === "choices";
  if (detour) name = "now";
  if (tabs.includes(name)) tab = name;
  overlay = tabs.includes(name) ? null : name || null;
  showPane();
  fitBanner();
  if (overlay) part("pane").focus({ preventScroll: true });
}

/**
 * @param {View} view
 * @param {View | null} before
 */
function showView(view, before) {
  const stepped = view.step !== before?.step || view.game !== before.game;
  if (stepped) rest();
  lastChangeWasStep = stepped;
  document.title = `${view.title} · Vedette`;
  part("progress").textContent = view.progress;
  part("roster-tab").textContent = view.rosterTab;
  part("map-tab").hidden = !view.map;
  part("banner").className = view.banner.tint;
  const news = sortNews(view, before);
  patch(part("banner"), partsOf(view.banner, news));
  fill("form", "form", view.revision, sectionsOf(view.form));
  showMap(view, before);
  document.body.toggleAttribute("data-keys", keysInForm() !== null);
  // Now and Map follow the game. The calculator gives way to the real dice that it has asked for.
  if ((view.wants !== before?.wants || !view.map) && (tab === "now" || tab === "map")) tab = view.wants;
  if (keysInForm() && stepped && overlay === "calculator" && !hasRoomForAll()) [tab, overlay] = ["now", null];
  const shownBefore = document.body.dataset.tab;
  showPane();
  if (stepped || shownBefore !== document.body.dataset.tab) fitBanner();
  else if (view.banner.headline !== before.banner.headline) part("now").scrollTop = 0;
  if (stepped || view.speech !== before?.speech)
    announce([...news.unheard.map(({ said }) => said), view.speech].join(" "));
}

function listenForLines() {
  const line = byId("line", HTMLInputElement);
  part("command").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!canSend() || document.body.hasAttribute("data-busy") || !line.value) return;
    const body = JSON.stringify({ revision: currentView()?.revision, line: line.value });
    const outcome = await inTurn(() => deliver("/api/do", body));
    part("reply").textContent = outcome.error ?? outcome.text ?? "Done.";
    if (outcome.ok) line.value = "";
  });
}

listenForTaps(open, ({ sheet, control }) => {
  const picked = sheet === "roster" && control.startsWith("unit ");
  const formOpened = control.startsWith("choice ") && !lastChangeWasStep;
  if (picked || formOpened || (detour && sheet === "choices")) open(currentView()?.wants ?? "now");
  if (sheet.startsWith("place ")) open("");
});
listenToMap(open);
listenForPins(showSheet);
listenForSpeak();
listenForLines();
keepLaidOut(showPane);
void keepInStep(showView);
