// Photos and notes, on their way to the game and back.
import { byId, recalled, remember, tell } from "./dom.js";
import { ask, currentView } from "./link.js";
import { canSend, deliver } from "./taps.js";

// The game keeps no more of a photo than this, and sending less is quicker.
const longestSide = 2048;
const bytesToTellAFormat = 1 << 20;
const patienceWithPhoto = 60000;

/** @type {Map<string, string | undefined>} By game and picture. */
const addresses = new Map();
let onPicture = () => {};

/**
 * A picture needs the key, which an img cannot send. It is undefined until it has been fetched.
 * @param {number} id
 * @returns {string | undefined}
 */
export function pictureAddress(id) {
  const name = `${currentView()?.game} ${id}`;
  if (addresses.has(name)) return addresses.get(name);
  addresses.set(name, undefined);
  ask(`/api/picture?id=${id}`).then(
    ({ status, body }) => {
      if (status !== 200) return void addresses.delete(name);
      addresses.set(name, URL.createObjectURL(body));
      onPicture();
    },
    () => addresses.delete(name),
  );
  return undefined;
}

/**
 * The browser reads whatever its own camera writes. Of what it cannot read, the start goes, for Vedette to say why.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function smallJpeg(file) {
  const start = file.slice(0, bytesToTellAFormat);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(image.naturalWidth * scale);
    canvas.height = Math.ceil(image.naturalHeight * scale);
    const pen = canvas.getContext("2d");
    if (!pen) return start;
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob((jpeg) => resolve(jpeg ?? start), "image/jpeg", 0.9));
  } catch {
    return start;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {() => void} redraw Called when a picture has come. */
export function listenForPins(redraw) {
  onPicture = redraw;
  const note = byId("note", HTMLTextAreaElement);
  const photo = byId("photo", HTMLInputElement);
  // The phone may drop the page while its camera is open.
  note.value = recalled("note");
  note.addEventListener("input", () => remember("note", note.value));

  /** @type {(route: string, body: BodyInit, patience?: number) => Promise<void>} */
  const pin = async (route, body, patience) => {
    const text = note.value;
    const outcome = await deliver(route, body, patience); // beside the taps, which need not wait for a photo
    if (outcome.ok && note.value === text) remember("note", (note.value = ""));
    tell(outcome.error ?? outcome.text ?? "");
  };
  let takenAt = currentView();
  for (const id of ["camera", "gallery"]) {
    byId(id, HTMLElement).addEventListener("click", () => {
      takenAt = currentView();
      if (id === "camera") photo.setAttribute("capture", "environment");
      else photo.removeAttribute("capture");
      photo.click();
    });
  }
  // The link is often down for a moment after the camera, so a photo waits for it.
  photo.addEventListener("change", async () => {
    const file = photo.files?.item(0);
    const view = takenAt ?? currentView();
    if (!file || !view) return;
    tell("Sending the photo…");
    const query = new URLSearchParams({ game: String(view.game), step: String(view.step), text: note.value });
    await pin(`/api/photo?${query}`, await smallJpeg(file), patienceWithPhoto);
    photo.value = "";
  });
  byId("pin-note", HTMLElement).addEventListener("click", () => {
    const view = currentView();
    if (view && canSend())
      void pin("/api/note", JSON.stringify({ game: view.game, step: view.step, text: note.value }));
  });
}
