// Reads the table's message aloud, where the device has a voice for the language.

import { choose, readsAloud } from "./preferences.js";

const { lang, dataset: { voice: spoken } } = document.documentElement;
const byId = (id) => document.getElementById(id);
let asked = 0; // counts requests to speak, so that a slow one does not talk over a later one
let lastRead = "";

function voice() {
  const voices = speechSynthesis.getVoices().filter((each) => each.lang.split(/[-_]/)[0] === spoken && !/PK|Arab/.test(each.lang));
  return voices.find((each) => each.default) ?? voices.find((each) => each.localService) ?? voices[0];
}

// A small card is spoken by its name. Buttons, and links to elsewhere, are not part of the sentence.
function wordsOf(message) {
  const copy = message.cloneNode(true);
  for (const each of copy.querySelectorAll("button, small, noscript, .earlier, a:not(.word)")) each.remove();
  for (const chip of copy.querySelectorAll(".chip")) chip.replaceWith(chip.getAttribute("aria-label"));
  return [...copy.querySelectorAll("p")].map((line) => line.textContent.replace(/\s+/g, " ").trim()).filter(Boolean);
}

// A Punjabi voice reads only Gurmukhi, so the same table is fetched in that script.
async function sentences() {
  if (spoken === lang) return wordsOf(byId("message"));
  const answer = await fetch(document.querySelector(`.language[lang="${spoken}"]`).href, { headers: { "HX-Request": "true" } });
  return wordsOf(new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("message"));
}

async function read() {
  const turn = ++asked;
  speechSynthesis.cancel();
  lastRead = wordsOf(byId("message")).join();
  const lines = await sentences().catch(() => []);
  if (turn !== asked) return;
  for (const line of lines) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice: voice(), lang: voice().lang }));
  }
}

function offer() {
  if (!voice() || !byId("message")) return;
  if (!byId("listen")) {
    const [button, setting] = byId("listening").content.cloneNode(true).children;
    byId("message").after(button);
    (document.querySelector("#side .settings") ?? byId("side"))?.append(setting);
  }
  byId("read-aloud")?.setAttribute("aria-pressed", readsAloud());
  if (readsAloud() && wordsOf(byId("message")).join() !== lastRead) read();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#listen")) read();
  if (!target.closest("#read-aloud")) return;
  choose({ readsAloud: !readsAloud() });
  if (!readsAloud()) speechSynthesis.cancel();
  offer();
});
document.addEventListener("htmx:afterSwap", offer);
addEventListener("pagehide", () => speechSynthesis.cancel());
speechSynthesis.onvoiceschanged = offer;
offer();
