// The raid's map or the field. It reports where a finger went, and the server says what that means.
/** @import { Grip, Ground, Point, Points, TouchMap, View } from "./types.js" */
import { byId, make, patch } from "./dom.js";
import { apart, listenForGestures } from "./gestures.js";
import { Lens } from "./lens.js";
import { currentView, read } from "./link.js";
import { paintReach, paintShapes, trace } from "./painter.js";
import { sendTap } from "./taps.js";

const halfAFinger = 18; // pixels
const zoomAPress = 1.5;

const canvas = byId("canvas", HTMLCanvasElement);
const lens = new Lens();
/** @type {TouchMap | null} */
let map = null;
/** @type {Ground | null} */
let ground = null;
let mode = "";
let pressedAt = 0; // the revision
/** @type {{ grip: Grip, from: Point, by: Point } | null} */
let carried = null;
let wantsFocus = true;
let frameAsked = false;

function paint() {
  frameAsked = false;
  const pen = canvas.getContext("2d");
  if (!map || !pen || canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
  const turned = lens.frame.x !== canvas.clientWidth;
  lens.frame = { x: canvas.clientWidth, y: canvas.clientHeight };
  if (wantsFocus || turned) lens.lookAt(map.focus);
  wantsFocus = false;
  lens.keepInBounds();
  canvas.width = Math.round(lens.frame.x * devicePixelRatio);
  canvas.height = Math.round(lens.frame.y * devicePixelRatio);
  const corner = lens.onMap({ x: 0, y: 0 });
  canvas.dataset.lens = `${corner.x} ${corner.y} ${lens.scale}`; // so that a test can touch a place
  pen.scale(lens.scale * devicePixelRatio, lens.scale * devicePixelRatio);
  pen.translate(-corner.x, -corner.y);
  pen.rect(0, 0, map.width, map.height);
  pen.clip();
  if (ground?.ground === map.ground) paintShapes(pen, ground.shapes);
  for (const reach of map.reaches) paintReach(pen, reach);
  paintShapes(pen, map.shapes);
  if (!carried) return;
  Object.assign(pen, { fillStyle: "#e2b04a99", strokeStyle: "#17140c", lineWidth: 2 / lens.scale });
  pen.translate(carried.by.x, carried.by.y);
  pen.beginPath();
  trace(pen, carried.grip.outline);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

function repaint() {
  if (!frameAsked) requestAnimationFrame(paint);
  frameAsked = true;
}

/**
 * @param {Points} outline It is convex and runs clockwise.
 * @param {Point} at
 * @returns {number} 0 inside it.
 */
function distanceTo(outline, at) {
  let inside = true;
  let nearest = Infinity;
  for (let i = 0; i < outline.length; i += 2) {
    const next = (i + 2) % outline.length;
    const [x, y, dx, dy] = [outline[i], outline[i + 1], outline[next] - outline[i], outline[next + 1] - outline[i + 1]];
    const share = Math.max(0, Math.min(1, ((at.x - x) * dx + (at.y - y) * dy) / (dx * dx + dy * dy)));
    nearest = Math.min(nearest, apart(at, { x: x + share * dx, y: y + share * dy }));
    inside &&= dx * (at.y - y) >= dy * (at.x - x);
  }
  return inside ? 0 : nearest;
}

/** @param {Point} pixel */
function press(pixel) {
  pressedAt = currentView()?.revision ?? 0;
  const at = lens.onMap(pixel);
  let nearest = halfAFinger / lens.scale;
  for (const grip of map?.grips ?? []) {
    if (grip.mode !== mode || distanceTo(grip.outline, at) >= nearest) continue;
    nearest = distanceTo(grip.outline, at);
    carried = { grip, from: at, by: { x: 0, y: 0 } };
  }
}

/**
 * @param {string} control
 * @param {Point} pixel
 */
function report(control, pixel) {
  const { x: east, y: south } = lens.onMap(pixel);
  const [x, y] = carried?.grip.middle ?? [0, 0];
  const carriedTo = carried && { toEast: x + carried.by.x, toSouth: y + carried.by.y };
  const within = halfAFinger / lens.scale;
  void sendTap({ revision: pressedAt, sheet: "map", control, east, south, within, ...carriedTo }, "entry");
}

// The first mode is the usual one, so only the others have a button.
function showModes() {
  const modes = map?.modes ?? [];
  if (!modes.some(({ name }) => name === mode)) mode = modes[0]?.name ?? "";
  const buttons = modes.slice(1).map(({ name, label }) => {
    const on = name === mode;
    return make(
      "button",
      { type: "button", class: on ? "toggle on" : "toggle", "data-mode": name, "aria-pressed": String(on) },
      label,
    );
  });
  patch(byId("modes", HTMLElement), buttons);
}

async function fetchGround() {
  const answer = await read("/api/ground");
  if (answer?.status === 200) ground = /** @type {Ground} */ (answer.json);
  repaint();
}

/**
 * @param {View} view
 * @param {View | null} before
 */
export function showMap(view, before) {
  map = view.map;
  if (view.step !== before?.step) mode = "";
  showModes();
  if (!map) return;
  if (lens.size.x !== map.width || lens.size.y !== map.height) {
    Object.assign(lens, { size: { x: map.width, y: map.height }, chosen: false });
    wantsFocus = true;
  }
  // A unit that the player has just picked on the map is under his finger, and must not move from there.
  const pickedHere = view.step === before?.step && before.revision === pressedAt && canvas.clientWidth > 0;
  if (!pickedHere && String(map.focus) !== String(before?.map?.focus)) wantsFocus = true;
  if (ground?.ground !== map.ground) void fetchGround();
  repaint();
}

/** @param {(name: string) => void} open Shows a sheet. */
export function listenToMap(open) {
  /** @type {(from: Point, to: Point, factor: number) => void} */
  const pinch = (from, to, factor) => {
    lens.move(from, to, factor);
    repaint();
  };
  listenForGestures(canvas, {
    press,
    pinch,
    tap(pixel) {
      const opens = map?.modes.find(({ name }) => name === mode)?.opens;
      const { x, y } = lens.onMap(pixel);
      if (!map || x < 0 || y < 0 || x > map.width || y > map.height + halfAFinger / lens.scale) return;
      if (opens) open(`${opens} ${x.toFixed(2)} ${y.toFixed(2)}`);
      else if (mode) report(mode, pixel);
    },
    drag(from, to) {
      const at = lens.onMap(to);
      if (carried) carried.by = { x: at.x - carried.from.x, y: at.y - carried.from.y };
      else lens.move(from, to, 1);
      repaint();
    },
    drop(pixel) {
      if (carried) report(carried.grip.control, pixel);
    },
    letGo() {
      carried = lens.held = null;
      repaint();
    },
  });
  for (const [id, factor] of Object.entries({ "zoom-in": zoomAPress, "zoom-out": 1 / zoomAPress })) {
    byId(id, HTMLElement).addEventListener("click", () => {
      const middle = { x: lens.frame.x / 2, y: lens.frame.y / 2 };
      pinch(middle, middle, factor);
      lens.held = null;
    });
  }
  byId("modes", HTMLElement).addEventListener("click", ({ target }) => {
    const name = target instanceof HTMLElement ? target.dataset.mode : undefined;
    if (name) mode = name === mode ? "" : name;
    showModes();
  });
  new ResizeObserver(repaint).observe(canvas);
}
