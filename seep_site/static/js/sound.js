// Plays a sound unless it is muted. The instruments are fetched when the first one is needed.

import { muted } from "./preferences.js";

const IDLE = 15000; // ms, after which the speaker is let go, to spare the battery
let audio = null;
let sleeping = null;

function wake() {
  audio.resume().catch(() => {});
  clearTimeout(sleeping);
  sleeping = setTimeout(() => audio.suspend().catch(() => {}), IDLE);
}

// A browser lets a page make sound only from a tap onwards.
document.addEventListener("click", () => {
  if (muted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  wake();
}, true);

export function sound(name) {
  if (muted() || !window.AudioContext) return;
  // Some browsers count the tap on the page before, as when a guest has just sat down.
  if (navigator.userActivation?.hasBeenActive) audio ??= new AudioContext();
  if (!audio) return;
  wake();
  import("./instruments.js").then(({ play }) => play(audio, name), () => {});
}
