// Plays a sound unless it is muted. The instruments are fetched when the first one is needed.

import { muted } from "./preferences.js";

let audio = null;

// A browser lets a page make sound only from a tap onwards.
document.addEventListener("click", () => {
  if (muted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}, true);

export function sound(name) {
  if (muted() || !audio) return;
  import("./instruments.js").then(({ play }) => play(audio, name), () => {});
}
