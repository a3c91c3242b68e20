// Shows the moves that led to the table, one after another: see templates/table/round.html.
// Each move's floor is laid over the real one, and its cards travel to where the next floor has them.

import { celebrate } from "./moments.js";
import { afterwards, animate, centre, isShowing, lend, mark, move, placed, stillness, stop, wait } from "./motion.js";
import { sound } from "./sound.js";

const $ = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const at = (place) => $(`#table [data-place="${place}"]`);
const spots = (things) => new Map(things.map((each) => [each.dataset.place, centre(each)]));
const HOME = { transform: "none" };
const tableSound = (name) => $(".game") && sound(name); // a lesson is quiet but for its moments
let handBefore = new Map();

function layFloor(things) {
  const frame = lend($(".floor"), things.cloneNode(true));
  frame.classList.add("frame");
  for (const input of all("input", frame)) input.remove();
  return frame;
}

// What stays slides to its new place, and cards that were face down turn over.
function changeFloor(old, next, arriving) {
  const leaving = new Map([...old.children].map((each) => [each.dataset.place, each]));
  const homes = [...next.children].map((each) => [each, centre(each), leaving.get(each.dataset.place)]);
  for (const [thing, home, twin] of homes) {
    if (thing.dataset.place === arriving) thing.classList.add("unseen-yet");
    else if (twin && thing.dataset.place) move(thing, [placed(home, centre(twin)), HOME], 300);
    else move(thing, [{ transform: "scaleX(0)" }, HOME], 350);
    if (twin && thing.dataset.place !== arriving) twin.style.opacity = 0;
  }
  for (const back of all(":scope > :not([data-place])", old)) back.style.opacity = 0;
}

const missingFrom = (next, old) => all("[data-place]", old).filter((each) => !$(`[data-place="${each.dataset.place}"]`, next));

function lift(card, width) {
  card.classList.add("flying");
  card.style.setProperty("--card", `${width}px`);
  return { element: lend(document.body, card), home: centre(card) };
}

// Each goes from wherever it has got to. They land a little askew, as a real pile does.
function send(travellers, spot, ms, more = {}) {
  const flights = travellers.map((each, index) => {
    const width = spot.width * (each.element.matches(".house") ? 1.22 : 1);
    const from = each.pose ?? HOME;
    each.pose = placed(each.home, { ...spot, width }, index && (index % 2 ? 5 : -5) * Math.ceil(index / 2));
    return move(each.element, [from, { ...each.pose, ...more }], ms);
  });
  return Promise.all(flights);
}

async function holdUp(card, seat, floor) {
  const from = seat?.offsetWidth > 1 ? centre($("img", seat)) : { x: floor.x, y: $(".floor").getBoundingClientRect().top };
  const near = { x: from.x + (floor.x - from.x) * 0.3, y: from.y + (floor.y - from.y) * 0.3, width: card.home.width * 1.15 };
  card.pose = placed(card.home, { ...from, width: 16 });
  await send([card], near, 260);
  await wait(420);
}

function showScores(scores) {
  const shown = $("#table .scores");
  if (shown && scores) shown.replaceChildren(...scores.cloneNode(true).children);
}

async function capture(beat, card, taken, scoresAfter, close) {
  const places = taken.map((each) => each.home);
  const mean = (axis) => places.reduce((sum, each) => sum + each[axis], 0) / places.length;
  await send([card, ...taken], { x: mean("x"), y: mean("y"), width: card.home.width }, 380);
  tableSound("card");
  await wait(180);
  const pile = at(beat.dataset.to) ?? at(beat.dataset.mover);
  const { left, top, width, height } = pile.getBoundingClientRect();
  const spot = { x: left + (pile.matches(".pile") ? 9 : width / 2), y: top + height / 2, width: 18 };
  close();
  await send([card, ...taken], spot, 420, pile.matches(".pile") ? {} : { opacity: 0 });
  if (!pile.matches(".pile")) return;
  tableSound("pile");
  showScores(scoresAfter);
  move(at(beat.dataset.to), { transform: ["none", "scale(1.25)", "none"] }, 300);
  if (beat.dataset.points > 0 && !$(".real")) float(`+${beat.dataset.points}`, spot);
}

function float(text, spot) {
  const gain = lend(document.body, Object.assign(document.createElement("b"), { className: "flying gain", textContent: text }));
  const [home, x] = [centre(gain), spot.x + 30];
  const frames = [{ ...placed(home, { x, y: spot.y + 44 }), opacity: 1 }, { opacity: 1, offset: 0.7 }, { ...placed(home, { x, y: spot.y + 22 }), opacity: 0 }];
  move(gain, frames, 700);
}

async function showMove(beat, old, things, scoresAfter) {
  const { mover, to, points } = beat.dataset;
  const next = layFloor(things);
  const close = () => {
    next.style.opacity = "";
    changeFloor(old, next, to);
  };
  next.style.opacity = 0;
  const played = $(":scope > .card", beat);
  if (!played) {
    await wait(mover === "you" ? 0 : 700);
    close();
    await wait(600);
    return next;
  }
  const card = lift(played.cloneNode(true), ($(".card", old) ?? $(".card", next) ?? $(".hand .card"))?.offsetWidth ?? 56);
  if (mover === "you") card.pose = placed(card.home, handBefore.get(played.dataset.place) ?? { ...centre(at("you")), width: 0 });
  else await holdUp(card, at(mover), centre(old));
  const travelling = (element) => ({ element, home: centre(element) });
  const gone = missingFrom(next, old).map(travelling);
  if (points) await capture(beat, card, gone, scoresAfter, close);
  else {
    const [target, was] = [next, old].map((frame) => $(`[data-place="${to}"]`, frame));
    const spot = { ...centre(target), width: target.offsetHeight / 1.4 };
    const joining = [card, ...gone, ...(was ? [travelling(was)] : [])];
    close();
    await send(joining, spot, 400);
    tableSound("card");
    target.classList.remove("unseen-yet");
    if (target.matches(".house")) move(target, { transform: ["scale(1.15)", "none"] }, 220);
  }
  card.element.remove();
  return next;
}

async function showRound(beats) {
  const [felt, message, scores] = [$("#table"), $("#message"), $("#table .scores")];
  const [lines, finalScores] = [all(".game .message .move").slice(-beats.length), scores?.cloneNode(true)];
  const floors = [...beats.map((beat) => $(".things", beat)), $(".floor > .things")];
  const scoresFrom = (index) => beats.slice(index).map((beat) => $(".scores", beat)).find(Boolean) ?? finalScores;
  message.style.blockSize = `${message.offsetHeight}px`;
  afterwards(() => {
    message.style.blockSize = "";
    showScores(finalScores);
  });
  mark(felt, "showing");
  showScores(scoresFrom(0));
  for (const beat of beats) mark($(".said", at(beat.dataset.mover)), "unseen-yet");
  let frame = layFloor(floors[0]);
  for (const [index, beat] of beats.entries()) {
    const seat = at(beat.dataset.mover);
    for (const each of [seat, lines[index]]) mark(each, "now");
    $(".said", seat)?.classList.remove("unseen-yet");
    const next = await showMove(beat, frame, floors[index + 1], scoresFrom(index + 1));
    frame.remove();
    frame = next;
    for (const moment of all(".moment", beat)) await celebrate(moment);
    await wait(stillness.matches ? 900 : 250);
    for (const each of [seat, lines[index]]) each?.classList.remove("now");
  }
}

// The hand closes up at once. Cards that are new to it are dealt when the moves have been shown.
function closeUpHand() {
  const fresh = [];
  for (const card of all(".hand .card")) {
    const was = handBefore.get(card.dataset.place);
    if (was) move(card, [placed(centre(card), was), HOME], 250);
    else if ($(".game")) fresh.push(card);
  }
  for (const card of fresh) mark(card, "unseen-yet");
  return fresh;
}

function deal(cards) {
  const pack = { ...centre($(".floor")), width: 24 };
  const flights = cards.map((card, index) => {
    card.classList.remove("unseen-yet");
    return animate(card, [{ ...placed(centre(card), pack, -40), opacity: 0 }, { ...HOME, opacity: 1 }], 300, { delay: index * 45 });
  });
  return Promise.all(flights);
}

const beatsOfRound = () => [...($("#round")?.content.children ?? [])];

// A slow bot's move is asked for only when the last has been seen.
async function run(show) {
  stop();
  const waiting = $("#their-move");
  try {
    await show();
    stop();
    if (waiting) await wait(stillness.matches ? 700 : 50);
    if (waiting) htmx.trigger(waiting, "shown");
  } catch (error) {
    if (error.name !== "AbortError") throw error;
  }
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

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  stop();
  handBefore = spots(all(".hand .card"));
});
document.addEventListener("htmx:afterSettle", () => run(showNews));

// A tap skips to the end, but a card can be picked from the hand while the others play.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#replay")) run(() => showRound(beatsOfRound()));
  else if (target.closest("#table, .moment") && !target.closest(".hand, .actions")) skip();
});
document.addEventListener("change", ({ target }) => target.closest(".floor") && skip());
document.addEventListener("keydown", ({ key }) => key === "Escape" && skip());
let width = innerWidth; // a phone's address bar changes only the height
addEventListener("resize", () => width !== (width = innerWidth) && skip());

if (document.readyState === "complete") run(() => {});
else addEventListener("load", () => run(() => {}));
