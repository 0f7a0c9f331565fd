// Sending what the player does, so that no step is lost or doubled. Each tap names the revision that he was looking at,
// which the server takes only once, so it is safe to send again until there is an answer.
/** @import { Outcome, Tap } from "./types.js" */
import { tell } from "./dom.js";
import { ask, currentView, isConnected, jsonIn, pause, refresh } from "./link.js";

// The second half of a double tap, or a tap that was aimed at what has just gone, comes within this.
const restAfterChange = 350;
const pauseBeforeResending = 500;

/**
 * An `entry` is a die, a key or a switch, and may follow the player's own last one before he has seen its answer. A
 * `nudge` of a number may do so even if that made a step. A `choice` is only for the very view that he saw.
 * @typedef {"choice" | "entry" | "nudge"} TapKind
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;
let restTimer = 0;
let resting = false;
/** @type {Map<number, { revision: number, stepped: boolean }>} What this phone's own taps made of each revision. */
const successors = new Map();

function showBusy() {
  document.body.toggleAttribute("data-busy", resting || unanswered > 0);
}

/** For a moment, no choice is taken. */
export function rest() {
  resting = true;
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    resting = false;
    showBusy();
  }, restAfterChange);
  showBusy();
}

/**
 * Sends until there is an answer. It must be something that the server does at most once.
 * @param {string} route
 * @param {BodyInit} body
 * @param {number} [patience]
 * @returns {Promise<Outcome>}
 */
export async function deliver(route, body, patience) {
  for (let resent = false; ; resent = true) {
    try {
      const answer = await ask(route, { body, patience });
      const outcome = /** @type {Outcome} */ (await jsonIn(answer.body));
      delete document.body.dataset.sending;
      if (answer.status === 409 && resent) outcome.error = "The link dropped. This is where the game stands now.";
      if (answer.status !== 429) return outcome;
    } catch {
      document.body.dataset.sending = "";
    }
    await pause(pauseBeforeResending);
  }
}

/**
 * @param {() => Promise<Outcome>} send
 * @returns {Promise<Outcome>}
 */
export function inTurn(send) {
  unanswered += 1;
  showBusy();
  const sent = queue.then(async () => {
    const outcome = await send();
    if (outcome.revision === undefined || outcome.revision > (currentView()?.revision ?? 0)) await refresh();
    unanswered -= 1;
    showBusy();
    return outcome;
  });
  queue = sent;
  return sent;
}

/**
 * @param {number} seen
 * @param {TapKind} kind
 * @returns {number | null} Null if the tap was for a step that has been taken since.
 */
function revisionFor(seen, kind) {
  let revision = seen;
  for (let next = successors.get(revision); next && kind !== "choice"; next = successors.get(revision)) {
    if (next.stepped && kind === "entry") return null;
    revision = next.revision;
  }
  return revision;
}

/** @returns {boolean} If not, the player has been told. */
export function canSend() {
  if (!isConnected()) tell("Not connected, so that was not done.");
  return isConnected();
}

/**
 * @param {Tap} tap
 * @param {TapKind} kind
 * @returns {Promise<boolean>} Whether it was taken.
 */
export async function sendTap(tap, kind) {
  if (!canSend() || (resting && kind !== "nudge") || (unanswered > 0 && kind === "choice")) return false;
  if (kind === "choice") rest();
  const outcome = await inTurn(async () => {
    const revision = revisionFor(tap.revision, kind);
    if (revision === null) return { ok: false };
    const step = currentView()?.step;
    const answer = await deliver("/api/tap", JSON.stringify({ ...tap, revision }));
    if (answer.revision && answer.revision !== revision)
      successors.set(revision, { revision: answer.revision, stepped: answer.step !== step });
    return answer;
  });
  tell(outcome.error ?? outcome.text ?? "");
  return outcome.ok;
}
