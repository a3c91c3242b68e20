// The clock of whatever is being shown. Only transforms and opacity are animated, which a slow
// phone can do without its main thread.

import { slowness } from "./preferences.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Set();
const undoings = [];

// The promise rejects if the show is stopped.
export function animate(element, frames, ms, options = {}) {
  const timing = { duration: ms * slowness(), easing: "ease-in-out", fill: "both", ...options };
  const animation = element.animate(frames, timing);
  running.add(animation);
  animation.finished.catch(() => {});
  return animation.finished;
}

export const wait = (ms) => animate(document.body, [], ms);

// For a reader who has asked for no motion, things are simply where they end up.
export const move = (element, frames, ms, options) => animate(element, frames, stillness.matches ? 0 : ms, options);

export const afterwards = (undo) => undoings.push(undo);

export function lend(parent, element) {
  element.setAttribute("aria-hidden", "true");
  parent.append(element);
  afterwards(() => element.remove());
  return element;
}

export function mark(element, name) {
  element?.classList.add(name);
  afterwards(() => element?.classList.remove(name));
}

export const isShowing = () => undoings.length > 0;

export function stop() {
  for (const animation of running) animation.cancel();
  running.clear();
  for (const undo of undoings.splice(0).reverse()) undo();
}

export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

// The transform that takes something from its `home` to `spot`, at the spot's width if it has one.
export function placed(home, spot, turn = 0) {
  const scale = spot.width ? spot.width / home.width : 1;
  return { transform: `translate(${spot.x - home.x}px, ${spot.y - home.y}px) rotate(${turn}deg) scale(${scale})` };
}
