// Shows the moves that led to the table, one after another: see templates/table/round.html.
// Each move's floor is laid over the real one, and its cards travel to where the next floor has them.

import { celebrate } from "./moments.js";
import { afterwards, animate, centre, isShowing, lend, mark, move, placed, stillness, stop, wait } from "./motion.js";
import { sound } from "./sound.js";

const $ = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const at = (place) => $(`#table [data-place="${place}"]`);
const spots = (things) => new Map(things.map((each) => [each.dataset.place, centre(each)]));
const HOUSE_WIDTH = 1.22; // in cards, as cards.css has it
const HOME = { transform: "none" };
const tableSound = (name) => $(".game") && sound(name); // a lesson is quiet but for its moments
let handBefore = new Map();

function layFloor(things) {
  const frame = lend($(".floor"), things.cloneNode(true));
  frame.classList.add("frame");
  frame.style.opacity = 0;
  for (const input of all("input", frame)) input.remove();
  return frame;
}

// An element, where it lies when nothing has moved it, and its name on the table.
const measured = (element) => ({ element, home: centre(element), place: element.dataset.place });

// Everything is made and measured before anything moves, so that no layout interrupts the motion.
function setStage(beats) {
  const frames = [...beats.map((beat) => $(".things", beat)), $(".floor > .things")].map(layFloor);
  const widths = frames.map((frame) => $(".card, .house", frame)?.offsetHeight / 1.4);
  const cards = beats.map((beat, index) => {
    const card = $(":scope > .card", beat)?.cloneNode(true);
    card?.classList.add("flying", "unseen-yet");
    card?.style.setProperty("--card", `${widths[index] || widths[index + 1]}px`);
    return card && lend(document.body, card);
  });
  const floors = frames.map((frame) => ({ ...measured(frame), things: [...frame.children].map(measured) }));
  return beats.map(({ dataset: { mover, to, points } }, index) => ({
    mover,
    from: seatOf(mover),
    card: cards[index] && measured(cards[index]), // a bid has none
    to, // the place that the card goes to
    points, // only a capture has these two
    pile: points && pileAt(at(to), mover),
    old: floors[index], // the floor before the move, and after it
    next: floors[index + 1],
  }));
}

// A short screen leaves a lesson's opponent out, and their card comes from above the floor.
function seatOf(mover) {
  const portrait = $("img", at(mover));
  if (!portrait) return centre(at(mover));
  const hidden = getComputedStyle(at(mover)).position === "absolute";
  return hidden ? { x: centre($(".floor")).x, y: $(".floor").getBoundingClientRect().top } : centre(portrait);
}

function pileAt(pile, mover) {
  return pile ? { ...centre(pile), x: pile.getBoundingClientRect().left + 9, width: 18 } : { ...seatOf(mover), width: 18 };
}

const thingAt = (floor, place) => place && floor.things.find((each) => each.place === place);

// What stays slides to its new place, and cards that were face down turn over.
function changeFloor({ old, next, to }) {
  next.element.style.opacity = 1;
  for (const { element, home, place } of next.things) {
    const twin = thingAt(old, place);
    if (place === to) element.style.opacity = 0;
    else if (!twin) move(element, [{ transform: "scaleX(0)" }, HOME], 350);
    else if (JSON.stringify(twin.home) !== JSON.stringify(home)) move(element, [placed(home, twin.home), HOME], 300);
  }
  for (const { element, place } of old.things) if (!place || (place !== to && thingAt(next, place))) element.style.opacity = 0;
}

// Each goes from wherever it has got to. They land a little askew, as a real pile does.
function send(travellers, spot, ms) {
  const flights = travellers.map((each, index) => {
    const width = spot.width * (each.element.matches(".house") ? HOUSE_WIDTH : 1);
    const from = each.pose ?? HOME;
    each.pose = placed(each.home, { ...spot, width }, index && (index % 2 ? 5 : -5) * Math.ceil(index / 2));
    return move(each.element, [from, each.pose], ms);
  });
  return Promise.all(flights);
}

async function holdUp({ card, from, old: { home: floor } }) {
  const near = { x: from.x + (floor.x - from.x) * 0.3, y: from.y + (floor.y - from.y) * 0.3, width: card.home.width * 1.15 };
  card.pose = placed(card.home, { ...from, width: 16 });
  await send([card], near, 260);
  await wait(420);
}

function showScores(scores) {
  const shown = $("#table .scores");
  if (shown && scores) shown.replaceChildren(...scores.cloneNode(true).children);
}

async function capture(step, taken, scoresAfter) {
  const { card, pile, to, points } = step;
  const mean = (axis) => taken.reduce((sum, each) => sum + each.home[axis], 0) / taken.length;
  await send([card, ...taken], { x: mean("x"), y: mean("y"), width: card.home.width }, 380);
  tableSound("card");
  await wait(180);
  changeFloor(step);
  await send([card, ...taken], pile, 420);
  tableSound("pile");
  showScores(scoresAfter);
  if (!at(to)) return;
  move(at(to), { transform: ["none", "scale(1.25)", "none"] }, 300);
  if (points > 0 && !$(".real")) float(`+${points}`, pile);
}

function float(text, { x, y }) {
  const gain = lend(document.body, Object.assign(document.createElement("b"), { className: "flying gain", textContent: text }));
  move(gain, { transform: [`translate(${x}px, ${y + 34}px)`, `translate(${x}px, ${y + 12}px)`], opacity: [1, 1, 1, 0] }, 700);
}

async function putDown(step, joining) {
  const { card, next, old, to } = step;
  // After a deal's last move the floor is cleared, so the next floor has no place for the card.
  const landing = thingAt(next, to);
  if (!landing) {
    await send([card, ...joining], thingAt(old, to)?.home ?? { ...old.home, width: card.home.width }, 400);
    return changeFloor(step);
  }
  const { element, home } = landing;
  const house = element.matches(".house");
  changeFloor(step);
  await send([card, ...joining], { ...home, width: home.width / (house ? HOUSE_WIDTH : 1) }, 400);
  tableSound("card");
  element.style.opacity = 1;
  if (house) move(element, { transform: ["scale(1.15)", "none"] }, 220);
}

async function showMove(step, scoresAfter) {
  const { card, mover, old, next, to } = step;
  if (card) {
    const leaving = old.things.filter((each) => each.place === to || (each.place && !thingAt(next, each.place)));
    card.element.classList.remove("unseen-yet");
    if (mover === "you") card.pose = placed(card.home, handBefore.get(card.place) ?? { ...step.from, width: 0 });
    else await holdUp(step);
    await (step.pile ? capture(step, leaving, scoresAfter) : putDown(step, leaving));
    card.element.remove();
  } else {
    await wait(mover === "you" ? 0 : 700);
    changeFloor(step);
    await wait(600);
  }
  old.element.remove();
}

async function showRound(beats) {
  const [felt, scores] = [$("#table"), $("#table .scores")];
  const finalScores = scores?.cloneNode(true);
  const scoresFrom = (index) => beats.slice(index).map((beat) => $(".scores", beat)).find(Boolean) ?? finalScores;
  afterwards(() => showScores(finalScores));
  mark(felt, "showing");
  mark($(".bar h1[data-announce]"), "unseen-yet"); // whose turn it will be
  showScores(scoresFrom(0));
  for (const beat of beats) mark($(".said", at(beat.dataset.mover)), "unseen-yet");
  const steps = setStage(beats);
  steps[0].old.element.style.opacity = 1;
  for (const [index, beat] of beats.entries()) {
    const seat = at(beat.dataset.mover);
    mark(seat, "now");
    // A seat's words are about its last move, and a bidder makes two.
    if (beats[index + 1]?.dataset.mover !== beat.dataset.mover) $(".said", seat)?.classList.remove("unseen-yet");
    await showMove(steps[index], scoresFrom(index + 1));
    for (const moment of all(".moment", beat)) await celebrate(moment);
    await wait(stillness.matches ? 900 : 250);
    seat?.classList.remove("now");
  }
}

// The hand closes up at once. Cards that are new to it are dealt when the moves have been shown.
function closeUpHand() {
  const fresh = [];
  for (const card of all(".hand .card").map(measured)) {
    const was = handBefore.get(card.place);
    if (was) move(card.element, [placed(card.home, was), HOME], 250);
    else if ($(".game")) fresh.push(card);
  }
  for (const { element } of fresh) mark(element, "unseen-yet");
  return fresh;
}

function deal(cards) {
  const pack = { ...centre($(".floor")), width: 24 };
  const flights = cards.map(({ element, home }, index) => {
    element.classList.remove("unseen-yet");
    return animate(element, [{ ...placed(home, pack, -40), opacity: 0 }, { ...HOME, opacity: 1 }], 300, { delay: index * 45 });
  });
  return Promise.all(flights);
}

const beatsOfRound = () => [...($("#round")?.content.children ?? [])];

async function run(show) {
  stop();
  try {
    await show();
  } catch (error) {
    if (error.name === "AbortError") return;
    console.error(error);
  }
  stop();
}

async function showNews() {
  const beats = beatsOfRound().reverse().slice(0, $("#round")?.dataset.new).reverse();
  if (stillness.matches) {
    for (const moment of beats.flatMap((beat) => all(".moment", beat))) await celebrate(moment);
  } else if ($(".floor")) {
    const fresh = closeUpHand();
    await (beats.length ? showRound(beats) : wait(250));
    await deal(fresh);
    stop();
  }
  await showEnding();
}

async function showEnding() {
  const ending = $("#ending");
  ending?.remove();
  if (ending) await celebrate($(".moment", ending.content));
}

function skip() {
  if (isShowing()) run(showEnding);
}

document.addEventListener("table:updating", () => {
  stop();
  handBefore = spots(all(".hand .card"));
});
document.addEventListener("table:updated", () => run(showNews));

// A tap skips to the end. A card can be picked from the hand while the others play, unless that shows
// its moves, which must be seen with the floor that they are for.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#replay")) run(() => showRound(beatsOfRound()));
  else if (target.closest("#table, .moment") && !target.closest(".hand, .actions")) skip();
});
document.addEventListener("change", ({ target }) => (target.closest(".floor") || (target.closest(".hand") && $("#offers [data-card]"))) && skip());
document.addEventListener("keydown", ({ key }) => key === "Escape" && skip());
let width = innerWidth; // a phone's address bar changes only the height
addEventListener("resize", () => width !== (width = innerWidth) && skip());

$("#motion-styles").media = "all";
