// Telling a tap from a drag from a pinch.
/** @import { Point } from "./types.js" */

const slip = 8; // pixels that a finger may move and still have tapped

/**
 * All in pixels.
 * @typedef {object} Gestures
 * @property {(at: Point) => void} press
 * @property {(at: Point) => void} tap
 * @property {(from: Point, to: Point) => void} drag
 * @property {(at: Point) => void} drop
 * @property {(from: Point, to: Point, factor: number) => void} pinch
 * @property {() => void} letGo Whatever was being dragged is not to be dropped.
 */

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Point, b: Point) => Point} */
const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * @param {HTMLElement} surface
 * @param {Gestures} on
 */
export function listenForGestures(surface, on) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"pressed" | "dragging" | "pinched"} */
  let phase = "pressed";
  /** @type {(event: MouseEvent) => Point} */
  const placeOf = (event) => {
    const box = surface.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };

  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, placeOf(event));
    phase = fingers.size === 1 ? "pressed" : "pinched";
    if (phase === "pressed") on.press(placeOf(event));
    else on.letGo();
  });
  surface.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    const to = placeOf(event);
    if (!from || (phase === "pressed" && apart(from, to) < slip)) return;
    if (phase === "pressed") phase = "dragging";
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) on.pinch(between(from, other), between(to, other), apart(to, other) / Math.max(apart(from, other), 1));
    else on.drag(from, to);
  });
  surface.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (phase === "pressed") on.tap(placeOf(event));
    if (phase === "dragging") on.drop(placeOf(event));
    on.letGo();
  });
  surface.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    on.letGo();
  });
  // Or the browser takes a quick drag for a fling, and spends the next tap on stopping it.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    on.pinch(placeOf(event), placeOf(event), Math.exp(-event.deltaY / 400));
    on.letGo();
  });
}
