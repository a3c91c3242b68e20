// Reads the table's message aloud, where the device has a voice for the language.

import { choose, muted, readsAloud as chosenToRead } from "./preferences.js";

const { lang, dataset: { voice: spoken } } = document.documentElement;
const byId = (id) => document.getElementById(id);
const THREE_LETTERS = { eng: "en", pan: "pa" }; // as Firefox on Android names voices
const NOVELTY = /com\.apple\.(speech\.synthesis|eloquence)/; // such as Bubbles and Zarvox
let asked = 0; // counts requests to speak, so that a slow one does not talk over a later one
let lastRead = "";
let respelling; // a promise of the function that gives a sentence in the voice's script

// Someone who knows Seep has the game read out unless they say no, or turn the sound off.
const readsAloud = () => chosenToRead() ?? (Boolean(document.querySelector("#table.large")) && !muted());

function voice() {
  const voices = speechSynthesis.getVoices().filter((each) => {
    const code = each.lang.split(/[-_]/)[0].toLowerCase();
    return (THREE_LETTERS[code] ?? code) === spoken && !/PA?K|Arab/.test(each.lang);
  });
  // Safari calls every voice the default, so that counts for less than being a real voice.
  const rank = (each) => 4 * !NOVELTY.test(each.voiceURI) + 2 * Boolean(each.default) + Boolean(each.localService);
  return voices.sort((one, other) => rank(other) - rank(one))[0];
}

// A small card is spoken by its name. Buttons, and links to elsewhere, are not part of the sentence.
// In a game, it starts with the moves that are new, and ends by saying if it is the listener's turn.
function wordsOf(message) {
  const copy = message.cloneNode(true);
  const moves = [...copy.querySelectorAll(".spoken")];
  const fresh = Math.min(moves.length, byId("round")?.dataset.new ?? 0);
  for (const each of moves.slice(0, moves.length - fresh)) each.remove();
  const turn = document.querySelector("[data-your-turn]");
  if (turn && (fresh || !lastRead)) copy.append(Object.assign(document.createElement("p"), { textContent: turn.textContent }));
  for (const each of copy.querySelectorAll("button, small, noscript, .thinking, a:not(.word)")) each.remove();
  for (const chip of copy.querySelectorAll(".chip")) chip.replaceWith(chip.getAttribute("aria-label"));
  return [...copy.querySelectorAll("p")].map((line) => line.textContent.replace(/\s+/g, " ").trim()).filter(Boolean);
}

// A Punjabi voice reads only Gurmukhi, so the words on the screen are spelt in it again.
async function fetchRespelling() {
  if (spoken === lang) return (sentence) => sentence;
  const gurmukhi = new Map(Object.entries(await (await fetch(byId("listening").dataset.spellings)).json()));
  const longestFirst = [...gurmukhi.keys()].sort((one, other) => other.length - one.length);
  const escaped = longestFirst.map((each) => each.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const pieces = new RegExp(`(^|[^\\p{L}\\p{M}])(${escaped.join("|")})(?![\\p{L}\\p{M}])`, "giu");
  const STOPS = { ".": "।", "۔": "।", "،": ",", "؟": "?" };
  return (sentence) => sentence
    .replace(pieces, (_, before, piece) => before + gurmukhi.get(piece.toLowerCase()))
    .replace(/[.۔،؟]/g, (stop) => STOPS[stop]);
}

function respelt() {
  respelling ??= fetchRespelling();
  return respelling.catch(() => (respelling = undefined));
}

async function read(pressed = true) {
  const [turn, lines] = [++asked, wordsOf(byId("message"))];
  if (pressed) speechSynthesis.cancel(); // news from the others waits for the voice to finish
  lastRead = lines.join();
  const respell = await respelt();
  if ((pressed && turn !== asked) || !respell) return;
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(respell(line));
    speechSynthesis.speak(Object.assign(utterance, { voice: voice(), lang: voice().lang }));
  }
}

// iOS stays silent until one utterance has been started inside a tap.
let unlocked = false;
function unlock() {
  if (!unlocked && voice()) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  unlocked = true;
}

function offer(event) {
  if (!voice() || !byId("message")) return;
  if (!byId("listen")) {
    const [button, setting] = byId("listening").content.cloneNode(true).children;
    byId("message").after(button);
    if (!byId("read-aloud")) (document.querySelector("#side .settings") ?? byId("side"))?.append(setting);
  }
  byId("read-aloud")?.setAttribute("aria-pressed", readsAloud());
  const words = wordsOf(byId("message")).join();
  if (readsAloud() && words && words !== lastRead) read(!event?.detail?.background);
}

document.addEventListener("click", ({ target }) => {
  if (readsAloud() || target.closest("#listen, #read-aloud")) unlock();
  if (target.closest("#listen")) read();
  if (target.closest("[data-sound]") && muted()) speechSynthesis.cancel();
  if (!target.closest("#read-aloud")) return;
  choose({ readsAloud: !readsAloud() });
  if (!readsAloud()) speechSynthesis.cancel();
  offer();
});
document.addEventListener("table:updated", offer);
addEventListener("pagehide", () => speechSynthesis.cancel());
speechSynthesis.onvoiceschanged = offer;
offer();
