// The connection to Vedette: the key, the latest view, and coming back after a sleep, a drop or a restart.
/** @import { View } from "./types.js" */
import { byId, recalled, remember } from "./dom.js";

// The server answers a wait for news after 5 seconds at most, so a longer silence means that the link is down.
const longestSilence = 7000;
const pauseBeforeRetry = 700;

const stateWords = {
  connecting: "Connecting…",
  connected: "Connected",
  lost: "Not connected. Trying again…",
  locked: "Not connected. Scan the code again.",
};

const phone = Math.random().toString(36).slice(2);
let key = "";
/** @type {keyof typeof stateWords} */
let state = "connecting";
/** @type {View | null} */
let view = null;
/** @type {(view: View, before: View | null) => void} */
let show = () => {};
let waiting = new AbortController();

/** @returns {View | null} */
export const currentView = () => view;
/** @returns {boolean} */
export const isConnected = () => state === "connected";

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {keyof typeof stateWords} now */
function setState(now) {
  if (state === now) return;
  state = now;
  document.body.dataset.link = now;
  byId("link", HTMLElement).textContent = stateWords[now];
}

/**
 * Throws if the whole answer has not come in time.
 * @param {string} route
 * @param {{ body?: BodyInit, patience?: number, control?: AbortController }} [how] With a body, it is a POST.
 * @returns {Promise<{ status: number, body: Blob }>}
 */
export async function ask(route, { body, patience = longestSilence, control = new AbortController() } = {}) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    const answer = await fetch(route, {
      method: body === undefined ? "GET" : "POST",
      headers: { Authorization: `Bearer ${key}` },
      body,
      signal: control.signal,
    });
    return { status: answer.status, body: await answer.blob() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Blob} body
 * @returns {Promise<unknown>}
 */
export const jsonIn = async (body) => JSON.parse(await body.text());

/**
 * Null if it cannot be had just now.
 * @param {string} route
 * @returns {Promise<{ status: number, json: unknown } | null>}
 */
export async function read(route) {
  try {
    const { status, body } = await ask(route);
    return { status, json: await jsonIn(body) };
  } catch {
    return null;
  }
}

/**
 * Revisions only ever go up, so a view that has been overtaken on its way is dropped.
 * @param {View} fresh
 */
function take(fresh) {
  const before = view;
  if (before && isConnected() && fresh.revision <= before.revision) return;
  view = fresh;
  setState("connected");
  show(fresh, before);
}

/** Fetches the view now, and does not wait for news. */
export async function refresh() {
  const answer = await read(`/api/view?phone=${phone}`);
  if (answer?.status === 200) take(/** @type {View} */ (answer.json));
}

/** @returns {Promise<boolean>} Whether to ask again at once. */
async function awaitNews() {
  const after = view && isConnected() ? `&after=${view.revision}` : "";
  waiting = new AbortController();
  try {
    const { status, body } = await ask(`/api/view?phone=${phone}${after}`, { control: waiting });
    if (status === 200) take(/** @type {View} */ (await jsonIn(body)));
    if (status === 200 || status === 204) return true;
    setState(status === 401 ? "locked" : "lost");
  } catch {
    if (waiting.signal.reason === "awake") return true;
    if (state !== "locked") setState("lost");
  }
  return false;
}

// What was asked before a sleep may never be answered, and what is shown may be old.
function startAfresh() {
  if (document.hidden) return;
  if (isConnected()) setState("connecting");
  waiting.abort("awake");
}

// The key leaves the address bar, so that it is not shared along with the page.
function takeKey() {
  const given = location.hash.slice(1);
  key = /^[0-9a-f]+$/.test(given) ? given : key || recalled("key");
  if (key === given && remember("key", key)) history.replaceState(null, "", "/");
}

/** @param {(view: View, before: View | null) => void} onView */
export async function keepInStep(onView) {
  show = onView;
  takeKey();
  addEventListener("hashchange", () => {
    takeKey();
    startAfresh();
  });
  addEventListener("online", startAfresh);
  addEventListener("offline", () => waiting.abort());
  document.addEventListener("visibilitychange", startAfresh);
  for (;;) {
    if (!(await awaitNews())) await pause(state === "locked" ? 4 * pauseBeforeRetry : pauseBeforeRetry);
  }
}
