// Shows cards moving to where they went. The table is already right; this only draws over it.

const BEAT = 1100; // ms from one move to the next
const GAP = 6; // px between cards
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let before = new Map();
let onFloor = new Map(); // what lies there as the round goes on
let size = { width: 50, height: 70 };

function places(within = "") {
  const elements = document.querySelectorAll(`${within} [data-place]`);
  return new Map([...elements].map((each) => [each.dataset.place, each.getBoundingClientRect()]));
}

function at(box, scale = 1, nudge = 0) {
  const x = box.left + box.width / 2 - size.width / 2 + nudge;
  const y = box.top + box.height / 2 - size.height / 2 + nudge;
  return { translate: `${x}px ${y}px`, scale };
}

// Beside the last thing on the floor, or under the first if the row is full.
function freeSpot(floor) {
  const boxes = [...onFloor.values()];
  const [first, last] = [boxes[0], boxes.at(-1)];
  if (!last) return floor;
  const fits = last.right + GAP + size.width <= floor.right;
  const [x, y] = fits ? [last.right + GAP, last.top] : [first.left, Math.min(last.bottom + GAP, floor.bottom - size.height)];
  return new DOMRect(x, y, size.width, size.height);
}

// A card that is `early` lands while a later move's cards still lie where it is to go.
function fly(ghost, now, early, landedAt) {
  const { start, via, end, beat } = ghost.dataset;
  const find = (name) => before.get(name) ?? now.get(name) ?? now.get("floor");
  const theirs = now.has("hand-opponent") ? "hand-opponent" : "hand-right";
  const pile = { "your-pile": "your-hand", "their-pile": theirs }[end];
  const from = find(start);
  const spot = () => onFloor.get(end) ?? onFloor.get(start) ?? freeSpot(now.get("floor"));
  const to = pile ? (now.get(end) ?? now.get(pile)) : early ? spot() : (now.get(end) ?? spot());
  if (!from || !to) return;
  const stop = via && at(find(via), 1, via === start ? 0 : 10);
  const frames = [
    { ...at(from), opacity: start.startsWith("hand-") ? 0 : 1 },
    ...(stop ? [0.35, 0.6].map((offset) => ({ ...stop, opacity: 1, offset })) : []),
    { opacity: 1, offset: stop ? 0.85 : 0.5 },
    { ...at(to, pile ? 0.3 : 1), opacity: pile ? 0 : 1 },
  ].map((frame) => ({ ...frame, easing: "ease-in-out" }));
  const timing = { duration: via ? 950 : 450, delay: beat * BEAT, fill: "both" };
  ghost.classList.add("flying");
  ghost.style.setProperty("--card", `${size.width}px`);
  ghost.setAttribute("aria-hidden", "true");
  document.body.append(ghost);
  ghost.animate(frames, timing).finished.finally(() => ghost.remove());
  if (landedAt.has(start)) ghost.animate({ visibility: ["hidden", "hidden"] }, landedAt.get(start));
  if (pile || onFloor.has(end)) return;
  document.querySelector(`[data-place="${end}"]`)?.animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, timing);
  for (const boxes of [before, onFloor]) boxes.set(end, to);
  landedAt.set(end, timing.delay + timing.duration);
}

// What stays on the table slides to its new place, once the flights have cleared the way.
function slide(now, delay) {
  for (const element of document.querySelectorAll("#table :is(.card, .house)[data-place]")) {
    const [was, is] = [before, now].map((boxes) => boxes.get(element.dataset.place));
    if (!was) continue;
    const translate = [`${was.left - is.left}px ${was.top - is.top}px`, "0 0"];
    element.animate({ translate }, { duration: 250, delay, fill: "backwards", easing: "ease-out" });
  }
}

// In a game, each move's sentence comes with its cards.
function tellInTurn(lastBeat) {
  const lines = [...document.querySelectorAll("#message .move")].slice(-lastBeat - 1);
  for (const [beat, line] of lines.entries()) {
    if (beat) line.animate({ opacity: [0, 1] }, { duration: 200, delay: beat * BEAT, fill: "backwards" });
  }
}

document.addEventListener("htmx:beforeSwap", () => {
  [before, onFloor] = [places(), places(".floor")];
  const card = document.querySelector(".floor .card") ?? document.querySelector(".hand .card");
  size = card?.getBoundingClientRect() ?? size;
});
document.addEventListener("htmx:afterSettle", () => {
  const ghosts = [...document.querySelectorAll(".flights .card")];
  if (stillness.matches || !ghosts.length) return;
  const now = places();
  const lastLifted = ghosts.filter(({ dataset }) => dataset.via || onFloor.has(dataset.start)).at(-1)?.dataset;
  const clearAt = Number(lastLifted?.beat ?? 0);
  const landedAt = new Map();
  for (const ghost of ghosts) fly(ghost, now, ghost.dataset.beat < clearAt, landedAt);
  slide(now, clearAt * BEAT + (lastLifted?.via ? 600 : 0));
  if (document.querySelector("#table [name=revision]")) tellInTurn(Number(ghosts.at(-1).dataset.beat));
});
