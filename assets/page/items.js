// Turning the server's items into elements. What working one does is left to controls.js, by its data attributes.
/** @import { Banner, Item, Sheet } from "./types.js" */
import { make } from "./dom.js";
import { pictureAddress } from "./pins.js";

// Which of a die's nine places have a pip, for each face.
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const leastBar = 0.5; // per cent

/**
 * @param {Item} item
 * @returns {(HTMLElement | undefined)[]}
 */
function wordsOf(item) {
  return [
    item.badge ? make("b", { class: "badge" }, item.badge) : undefined,
    make("span", {}, item.label, item.small ? make("small", {}, item.small) : undefined),
  ];
}

/**
 * @param {Item} item
 * @returns {string}
 */
function classesOf(item) {
  const flags = [item.on && "on", item.refusal && "refused", item.badge && "badged", !item.label && "empty"];
  return [item.kind, item.tint, ...flags].filter(Boolean).join(" ");
}

/**
 * @param {Item} item
 * @param {(HTMLElement | undefined)[]} contents
 * @returns {HTMLElement}
 */
function buttonOf(item, contents) {
  const attributes = {
    type: "button",
    class: classesOf(item),
    "data-control": item.name,
    "data-opens": item.opens,
    "data-refusal": item.refusal,
    "aria-disabled": item.refusal ? "true" : undefined,
    "aria-label": item.kind === "die" ? item.label : item.said,
    "aria-pressed": item.kind === "toggle" ? String(item.on ?? false) : undefined,
  };
  return make("button", attributes, ...contents);
}

/**
 * A die or a card, to tap or only to see.
 * @param {Item} item
 * @returns {HTMLElement}
 */
function pieceOf(item) {
  const spots = pips[item.value ?? 0] ?? [];
  const face = item.kind === "die" ? spots.map((place) => make("i", { class: `pip${place}` })) : wordsOf(item);
  if (item.name) return buttonOf(item, face);
  const label = item.said ?? item.label;
  return make(
    "span",
    { class: classesOf(item), role: label ? "img" : undefined, "aria-label": label || undefined },
    ...face,
  );
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function numberOf(item) {
  const value = item.value ?? 0;
  const common = { type: "button", "data-control": item.name };
  const typed = { "data-label": item.label, "data-least": item.least, "data-most": item.most };
  return make(
    "div",
    { class: "number", role: "group", "aria-label": item.label },
    make("span", {}, item.label),
    make("button", { ...common, "data-nudge": -1, "aria-label": `${item.label}: less` }, "−"),
    make("button", { ...common, ...typed, "aria-label": `${item.label}: ${value}` }, String(value)),
    make("button", { ...common, "data-nudge": 1, "aria-label": `${item.label}: more` }, "+"),
  );
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function selectOf(item) {
  const chosen = item.value ?? 0;
  const options = (item.options ?? []).map((words, i) =>
    make("option", { selected: i === chosen ? "" : undefined }, words),
  );
  return make(
    "label",
    { class: "select" },
    make("span", {}, item.label),
    make("select", { "data-control": item.name }, ...options),
  );
}

/**
 * The caption before it gives the figures, so a screen reader is spared the bars.
 * @param {Item} item
 * @returns {HTMLElement}
 */
function barsOf(item) {
  const percents = item.percents ?? [];
  const tallest = Math.max(...percents);
  const result = item.value ?? 0; // the server leaves out a 0, and sends -1 for no result
  const bars = percents.flatMap((percent, count) => {
    if (percent < leastBar && count !== result) return [];
    const bar = make("progress", { max: tallest, value: percent });
    return [
      make(
        "div",
        { class: count === result ? "on" : undefined },
        make("span", {}, String(count)),
        bar,
        make("span", {}, `${Math.round(percent)}%`),
      ),
    ];
  });
  return make("div", { class: "bars", "aria-hidden": "true" }, ...bars);
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
export function elementOf(item) {
  switch (item.kind) {
    case "text":
      return make("p", { class: classesOf(item) }, ...wordsOf(item));
    case "button":
    case "toggle":
      return buttonOf(item, wordsOf(item));
    case "die":
    case "card":
      return pieceOf(item);
    case "number":
      return numberOf(item);
    case "select":
      return selectOf(item);
    case "bars":
      return barsOf(item);
    case "picture":
      return make("img", { alt: item.label, src: pictureAddress(item.value ?? 0) });
  }
}

/**
 * @param {Sheet} sheet
 * @returns {HTMLElement[]}
 */
export function sectionsOf(sheet) {
  return sheet.sections.map(({ arrangement, heading, items }) =>
    make(
      "div",
      {},
      make("h2", { hidden: heading ? undefined : "" }, heading),
      make("div", { class: arrangement }, ...items.map(elementOf)),
    ),
  );
}

/**
 * @param {Banner} banner
 * @param {{ ofThisStep: Item[], earlier: Item[] }} news
 * @returns {HTMLElement[]}
 */
export function partsOf(banner, news) {
  /** @type {(kind: string, words: string) => HTMLElement} */
  const line = (kind, words) => make("p", { class: kind }, words);
  /** @type {(kind: string, items: Item[]) => HTMLElement} */
  const list = (kind, items) => make("div", { class: kind }, ...items.map(elementOf));
  const why = banner.why ? elementOf({ kind: "button", label: "Why?", opens: banner.why, tint: "quiet" }) : undefined;
  return [
    make("div", { class: "headline" }, make("h1", {}, banner.headline), why),
    line("detail", banner.detail),
    list("items", banner.items),
    line("warning", banner.warning),
    list("news", news.ofThisStep),
    list("news earlier", news.earlier),
    line("aside", banner.aside),
    line("hint", banner.hint),
  ];
}
