// Working the elements that items.js makes. Each lies within one that names its sheet and the revision it was made at.
/** @import { Tap } from "./types.js" */
import { byId, tell } from "./dom.js";
import { sendTap } from "./taps.js";

/** @type {{ element: Element, tap: Tap } | null} What was under the finger as it came down. */
let pressed = null;

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
function controlAt(target) {
  const element = target instanceof Element ? target.closest("[data-control], [data-opens]") : null;
  return element instanceof HTMLElement ? element : null;
}

/**
 * @param {HTMLElement} element
 * @returns {Tap}
 */
function tapOn(element) {
  const holder = element.closest("[data-sheet]");
  return {
    revision: Number(holder?.getAttribute("data-revision")),
    sheet: holder?.getAttribute("data-sheet") ?? "",
    control: element.dataset.control ?? "",
  };
}

/**
 * @param {HTMLElement} element
 * @param {Tap} tap
 */
function askForNumber(element, tap) {
  const { label = "", least = "", most = "" } = element.dataset;
  const input = byId("number-value", HTMLInputElement);
  const dialog = byId("number", HTMLDialogElement);
  byId("number-label", HTMLElement).textContent = `${label}, from ${least} to ${most}`;
  Object.assign(input, { min: least, max: most, value: element.textContent });
  byId("number-form", HTMLFormElement).onsubmit = () => void sendTap({ ...tap, value: input.valueAsNumber }, "nudge");
  byId("number-cancel", HTMLElement).onclick = () => dialog.close();
  dialog.showModal();
  input.select();
}

/**
 * @param {HTMLElement} element
 * @param {Tap} tap
 * @returns {Promise<boolean>} Whether the server took it.
 */
async function work(element, tap) {
  const { refusal, nudge, label } = element.dataset;
  if (nudge) return sendTap({ ...tap, nudge: Number(nudge) }, "nudge");
  if (refusal) tell(refusal);
  else if (label) askForNumber(element, tap);
  else return sendTap(tap, element.matches("#form *, .toggle") || tap.control === "Erase" ? "entry" : "choice");
  return false;
}

/**
 * @param {(name: string) => void} open Shows a tab or a sheet.
 * @param {(tap: Tap) => void} onTaken
 */
export function listenForTaps(open, onTaken) {
  addEventListener("pointerdown", (event) => {
    const element = controlAt(event.target);
    pressed = element && { element, tap: tapOn(element) };
  });
  addEventListener("keydown", () => (pressed = null));
  addEventListener("click", async (event) => {
    const element = controlAt(event.target);
    if (!element || element instanceof HTMLSelectElement) return;
    const tap = pressed?.element === element ? pressed.tap : tapOn(element);
    pressed = null;
    if (element.dataset.opens) open(element.dataset.opens);
    else if (await work(element, tap)) onTaken(tap);
  });
  addEventListener("change", async (event) => {
    const element = controlAt(event.target);
    if (!(element instanceof HTMLSelectElement)) return;
    const tap = { ...tapOn(element), value: element.selectedIndex };
    if (await sendTap(tap, "nudge")) onTaken(tap);
    else element.selectedIndex = [...element.options].findIndex((option) => option.defaultSelected);
  });
}
