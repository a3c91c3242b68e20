// Shows cards moving to where they went. The table is already right; this only draws over it.

const BEAT = 1100; // ms from one move to the next
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let before = new Map();
let cardSize = { width: 50, height: 70 };

function places() {
  const elements = document.querySelectorAll("[data-place]");
  return new Map([...elements].map((each) => [each.dataset.place, each.getBoundingClientRect()]));
}

function at(box, card, scale = 1, nudge = 0) {
  const x = box.left + box.width / 2 - card.width / 2 + nudge;
  const y = box.top + box.height / 2 - card.height / 2 + nudge;
  return { translate: `${x}px ${y}px`, scale };
}

// `landed` has where and when a card came down in an earlier move of this round.
function fly(ghost, now, size, landed) {
  const { start, via, end, beat } = ghost.dataset;
  const find = (name, first, second) => landed.get(name)?.box ?? first.get(name) ?? second.get(name) ?? now.get("floor");
  const from = find(start, before, now);
  const theirs = now.has("hand-opponent") ? "hand-opponent" : "hand-right";
  const pile = { "your-pile": "your-hand", "their-pile": theirs }[end];
  // A card that is thrown and taken in one round was last seen in the hand, and is not on the floor.
  const to = pile ? (now.get(end) ?? now.get(pile)) : find(end, now, end === start ? now : before);
  if (!from || !to) return;
  const stop = via && at(find(via, before, now), size, 1, via === start ? 0 : 10);
  const hidden = start.startsWith("hand-");
  const frames = [
    { ...at(from, size), opacity: hidden ? 0 : 1 },
    ...(stop ? [0.35, 0.6].map((offset) => ({ ...stop, opacity: 1, offset })) : []),
    { opacity: 1, offset: stop ? 0.85 : 0.5 },
    { ...at(to, size, pile ? 0.3 : 1), opacity: pile ? 0 : 1 },
  ].map((frame) => ({ ...frame, easing: "ease-in-out" }));
  const timing = { duration: via ? 950 : 450, delay: beat * BEAT, fill: "backwards" };
  ghost.classList.add("flying");
  ghost.style.setProperty("--card", `${size.width}px`);
  ghost.setAttribute("aria-hidden", "true");
  document.body.append(ghost);
  ghost.animate(frames, timing).finished.finally(() => ghost.remove());
  if (landed.has(start)) ghost.animate({ visibility: ["hidden", "hidden"] }, landed.get(start).at);
  if (!pile && !landed.has(end)) landed.set(end, { box: to, at: timing.delay + timing.duration });
  if (!pile && !before.has(end)) {
    const landing = document.querySelector(`[data-place="${end}"]`);
    landing?.animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, timing);
  }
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
  before = places();
  const card = document.querySelector(".floor .card") ?? document.querySelector(".hand .card");
  cardSize = card?.getBoundingClientRect() ?? cardSize;
});
document.addEventListener("htmx:afterSettle", () => {
  const ghosts = [...document.querySelectorAll(".flights .card")];
  if (stillness.matches || !ghosts.length) return;
  const now = places();
  const landed = new Map();
  for (const ghost of ghosts) fly(ghost, now, cardSize, landed);
  if (document.querySelector("#table [name=revision]")) tellInTurn(Number(ghosts.at(-1).dataset.beat));
  const taken = ghosts.filter((ghost) => ghost.dataset.via);
  // Wait for the last capture, unless a card needs room to land before it.
  const beats = taken.length === ghosts.length ? taken.map((ghost) => ghost.dataset.beat) : [0];
  slide(now, taken.length ? Math.max(...beats) * BEAT + 600 : 0);
});
