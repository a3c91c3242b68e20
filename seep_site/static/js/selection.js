// The cards that are picked: their running sum, and keeping them over the opponent's move.
// No rule of the game is known here.

const inputs = () => [...document.querySelectorAll("#table :is(.card, .house) input")];
let order = []; // ids, as they were tapped

function picked() {
  const checked = inputs().filter((input) => input.checked);
  return checked.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

// A sum is closed when it reaches the played card's value, so two sets read "4 + 5 = 9 · 9".
function sums(values, target) {
  const groups = [[]];
  for (const value of values) {
    if (total(groups.at(-1)) === target) groups.push([]);
    groups.at(-1).push(value);
  }
  return groups;
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const written = (group) => (group.length > 1 ? `${group.join(" + ")} = ${total(group)}` : group[0]);
const span = (className, textContent) =>
  Object.assign(document.createElement("span"), { className, textContent });

// The cards in the house that was ticked last.
function showInside() {
  const onFloor = picked().filter((input) => input.type === "checkbox");
  const house = onFloor.filter((input) => input.name === "house").pop();
  document.querySelector(".board")?.classList.toggle("summing", onFloor.length > 0);
  for (const each of document.querySelectorAll(".inside")) {
    each.classList.toggle("asked", each.id === `inside-${house?.value}`);
    each.classList.toggle("latest", order.at(-1) === house?.id);
  }
}

function showSum() {
  showInside();
  const output = document.getElementById("sum");
  if (!output) return;
  const valuesOf = (type) =>
    picked().filter((input) => input.type === type).map((input) => Number(input.dataset.value));
  const [card] = valuesOf("radio");
  let floor = valuesOf("checkbox");
  // A ticked house is either taken with the rest, or is what the rest is being added to.
  const loose = picked().filter((input) => input.name === "floor").map((input) => Number(input.dataset.value));
  const house = total(floor) - total(loose);
  const taken = sums(floor, card).every((group) => total(group) === card);
  if (house && loose.length && !taken && (card + total(loose)) % house === 0) floor = loose;
  const groups = sums(floor, card);
  // Each set is boxed: "8 · 8" would look like a product.
  const parts = groups.flatMap((group) => [span("unseen", " · "), span("set", written(group))]);
  output.replaceChildren(...(floor.length ? parts.slice(1) : []));
  const takesIt = groups.every((group) => total(group) === card);
  if (card && floor.length && !takesIt && output.dataset.withCard) {
    const note = document.createElement("small");
    note.textContent = ` (${output.dataset.withCard} ${card + total(floor)})`;
    output.append(note);
  }
}

function restore(ids) {
  order = ids;
  for (const input of inputs()) input.checked ||= ids.includes(input.id);
  showSum();
}

document.addEventListener("change", ({ target }) => {
  order = [...order.filter((id) => id !== target.id), target.id];
  showSum();
});

document.addEventListener("table:picked", showSum); // a script has changed the ticks

// Enter would otherwise press the form's first button.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && inputs().includes(event.target)) {
    event.preventDefault();
    event.target.click();
  }
});

let carried = [];
document.addEventListener("table:updating", ({ detail: { background, aside } }) => {
  carried = background || aside ? picked().map((input) => input.id) : null;
});
document.addEventListener("table:updated", () => (carried ? restore(carried) : showSum()));

showSum();
