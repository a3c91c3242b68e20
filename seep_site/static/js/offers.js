// Shows the moves of the card that is picked, in place of the five buttons: see game/table/offers.py.
// No rule of the game is known here.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const floorInputs = () => all("#table .floor input");
const pickedOnFloor = () => all("#table .floor input:checked").map((input) => input.value);
const pickedCard = () => document.querySelector("#table .hand input:checked")?.value;
const usedBy = (element) => element.dataset.uses.split(" ");
const waysByButton = new WeakMap();

// A button's own move, and then the moves with the same effect that follow it in templates.
function waysOf(button) {
  if (!waysByButton.has(button)) {
    const elements = [button];
    while (elements.at(-1).nextElementSibling?.matches("template")) elements.push(elements.at(-1).nextElementSibling);
    const read = (each) => ({ move: each.dataset.move ?? each.value, uses: usedBy(each), html: each.innerHTML });
    waysByButton.set(button, elements.map(read));
  }
  return waysByButton.get(button);
}

// Show the offers that use every one of these floor cards, and return their buttons.
function narrow(buttons, picked) {
  for (const button of buttons) {
    const way = waysOf(button).find(({ uses }) => picked.every((each) => uses.includes(each)));
    button.hidden = !way;
    if (!way || way.move === button.value) continue;
    button.value = way.move;
    button.dataset.uses = way.uses.join(" ");
    button.innerHTML = way.html;
  }
  return buttons.filter((button) => !button.hidden);
}

function markFloor(buttons) {
  const used = buttons.flatMap(usedBy);
  for (const input of floorInputs()) input.parentElement.classList.toggle("offered", used.includes(input.value));
}

function showOnly(...parts) {
  for (const part of byId("offers").children) part.hidden = !parts.includes(part);
  byId("offers").parentElement.classList.toggle("offering", !parts.includes(byId("too-many")));
}

// The offers grow upwards, and the floor gives them the room, so that the hand never moves under a
// finger. Return whether there was room.
function makeRoom() {
  const [table, tray] = [byId("table"), byId("offers").parentElement];
  table.style.removeProperty("--extra-rows");
  tray.style.minBlockSize = "";
  const [height, usual] = [tray.offsetHeight, Number.parseFloat(getComputedStyle(tray).minBlockSize)];
  table.style.setProperty("--extra-rows", `${Math.max(0, height - usual)}px`);
  const hasGrown = table.classList.toggle("many-offers", height > usual + 8);
  tray.style.minBlockSize = `${height}px`; // narrowing the offers must not move the floor
  return !hasGrown || [table, tray].every((each) => each.scrollHeight <= each.clientHeight + 1);
}

const groupOfPickedCard = () => byId("offers")?.querySelector(`[data-card="${pickedCard()}"]`);

function clearFloor() {
  for (const input of floorInputs()) input.checked = false;
  document.dispatchEvent(new Event("table:picked"));
}

// Lay out everything that the picked card can do. If that does not fit, fall back to the five buttons.
function showCard() {
  if (!byId("offers")) return;
  byId("offers").hidden = false;
  const group = groupOfPickedCard();
  const buttons = group ? narrow(all("button", group), []) : [];
  showOnly(group ?? byId("no-card"), buttons.length && byId("second-tap"));
  if (group && (!group.children.length || (!makeRoom() && buttons.length))) showOnly(byId("too-many"));
  makeRoom();
  showFloor();
}

function showFloor() {
  const group = groupOfPickedCard();
  if (!group || !byId("too-many").hidden) return markFloor([]);
  const buttons = all("button", group);
  const shown = narrow(buttons, pickedOnFloor());
  if (shown.length) showOnly(group, byId("second-tap"));
  else showOnly(buttons.length ? byId("no-offer") : group);
  markFloor(shown);
}

function announce() {
  const spoken = (node) => node.getAttribute?.("aria-label") ?? node.data ?? [...node.childNodes].map(spoken).join("");
  const shown = all("#offers :is(p, .offer)").filter((each) => each.offsetParent);
  byId("announcer").textContent = shown.map((each) => spoken(each).trim()).join(", ");
}

document.addEventListener("change", ({ target }) => {
  if (!groupOfPickedCard() || !target.closest(".floor, .hand")) return;
  if (target.closest(".floor")) {
    showFloor();
  } else {
    showCard();
    // Floor cards that were picked for another card would otherwise hide this one's moves.
    if (!byId("no-offer").hidden) clearFloor();
    showFloor();
  }
  announce();
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#no-offer button")) return;
  clearFloor();
  showFloor();
  document.querySelector("#table .hand input:checked").focus();
  announce();
});

// While one offer has the pointer or the focus, only its cards are marked.
for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const offer = target.closest?.(".offer");
    markFloor(offer ? [offer] : all(".offer").filter((each) => each.offsetParent));
  });
}

document.addEventListener("table:updated", showCard);
for (const type of ["resize", "pageshow"]) addEventListener(type, showCard);
document.fonts.ready.then(showCard);
showCard();
