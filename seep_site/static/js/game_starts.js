// Sounds when the game that this page is waiting for starts. A browser lets a page make sound only
// after a tap on it, so the sound is played here, before the table is opened.

import { sound } from "./sound.js";

const LENGTH_OF_SOUND = 700; // ms

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const table = event.detail.xhr.getResponseHeader("HX-Redirect");
  if (!table || event.detail.elt.id !== "poll") return;
  event.preventDefault();
  event.detail.elt.remove();
  sound("turn");
  setTimeout(() => location.assign(table), LENGTH_OF_SOUND);
});
