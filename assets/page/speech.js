// Reading the banner aloud, by the browser's voice or else for a screen reader.
import { byId, recalled, remember, tell } from "./dom.js";

const canSpeak = "speechSynthesis" in window;
let speaking = canSpeak && recalled("speak") === "on";
let latest = "";

/** @param {string} words */
export function announce(words) {
  latest = words;
  byId("announcement", HTMLElement).textContent = speaking ? "" : words;
  if (!speaking) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = navigator.languages.find((language) => language.startsWith("en")) ?? "en-GB";
  // Some voices are a server's, and would be sent the words.
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
  utterance.voice = local.find((voice) => voice.lang === utterance.lang) ?? local[0] ?? null;
  speechSynthesis.speak(utterance);
}

export function listenForSpeak() {
  const button = byId("speak", HTMLElement);
  const show = () => {
    button.textContent = speaking ? "Speak: on" : "Speak: off";
    button.setAttribute("aria-pressed", String(speaking));
  };
  show();
  button.addEventListener("click", () => {
    if (!canSpeak) return tell("This browser cannot speak.");
    speaking = !speaking;
    remember("speak", speaking ? "on" : "off");
    show();
    if (speaking) announce(latest);
    else speechSynthesis.cancel();
  });
}
