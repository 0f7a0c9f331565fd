// Making and changing elements. Words only ever go in as text nodes.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes Those that are undefined are left out.
 * @param {(Node | string | undefined)[]} children So are these, and empty words.
 * @returns {HTMLElement}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * Gives the parent these children, keeping the elements that it has where it can. One that is replaced would lose a
 * finger that is on it, and a screen reader's place.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes.item(index);
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old instanceof Element && fresh instanceof Element) patchElement(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchElement(old, fresh) {
  const chosen = fresh instanceof HTMLSelectElement ? fresh.selectedIndex : -1;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) old.selectedIndex = chosen;
}

const secondsAMessage = 3;
const lettersASecond = 20;
let messageTimer = 0;

/**
 * Shows a few words for as long as they take to read. Empty words take away the last.
 * @param {string} words
 */
export function tell(words) {
  const message = byId("message", HTMLElement);
  message.textContent = words;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => (message.textContent = ""), 1000 * (secondsAMessage + words.length / lettersASecond));
}

/**
 * A private window may have no storage, and then nothing outlasts the page.
 * @param {string} name
 * @returns {string}
 */
export function recalled(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether it was kept.
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}
