// The little of the layout that style.css cannot do alone. The two queries are as there.
import { byId } from "./dom.js";

const twoColumns = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 560px)");
const short = matchMedia("(max-height: 600px)");

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @returns {boolean} Whether the banner, its form and its choices have a column of their own, and need no tab. */
export const hasRoomForAll = () => twoColumns.matches && !short.matches;

/** @returns {Element | null} The dice, cards or digits that are to be tapped. */
export const keysInForm = () => part("form").querySelector(".faces, .cards, .keypad");

function showWhereThereIsMore() {
  for (const box of [part("now"), part("banner"), part("pane")])
    box.classList.toggle("more-below", box.scrollHeight - box.scrollTop - box.clientHeight > 12);
}

/** On its side a phone has room for the form and the other choices beside the banner, and none beneath it. */
export function placeForm() {
  const inPane = twoColumns.matches && short.matches && document.body.dataset.tab === "now";
  if (part("pane").contains(part("form")) === inPane) return;
  part(inPane ? "pane" : "now").append(part("form"));
  part(inPane ? "pane" : "actions").append(part("others"));
}

/** Within a step the banner keeps its height above the map, which must not move under a finger. */
export function fitBanner() {
  const now = part("now");
  now.style.height = "";
  if (!twoColumns.matches && document.body.dataset.tab === "map") now.style.height = `${now.offsetHeight}px`;
  now.scrollTop = part("banner").scrollTop = 0;
  keysInForm()?.scrollIntoView({ block: "nearest" });
}

/** @param {() => void} onChange Called when the screen has turned or changed its size. */
export function keepLaidOut(onChange) {
  const arrange = () => {
    onChange();
    fitBanner();
  };
  arrange();
  addEventListener("resize", arrange);
  addEventListener("scroll", showWhereThereIsMore, true);
  const observer = new ResizeObserver(showWhereThereIsMore);
  for (const id of ["now", "banner", "form", "pane", "sheet"]) observer.observe(part(id));
}
