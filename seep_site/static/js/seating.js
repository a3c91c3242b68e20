// The drawn table: a tap on a name seats that person, and a game for two has no seats at the sides.

const table = document.querySelector(".drawn-table");
const form = table.closest("form");
const names = document.querySelector(".names");
const { top, bottom, left, right } = form.elements;
const sides = [right, left];
const isForTwo = () => form.elements.seats.value === "2";
// The second name tapped is the first one's partner.
const seats = () => [bottom, top, ...(isForTwo() ? [] : sides)].filter(Boolean);

function show() {
  table.classList.toggle("for-two", isForTwo());
  for (const button of names?.querySelectorAll("button") ?? [])
    button.setAttribute(
      "aria-pressed",
      seats().some(({ value }) => value === button.value),
    );
}

form.addEventListener("change", ({ target }) => {
  // On an invitation, which has no names, the new seats start as guests' seats.
  if (target.name === "seats") for (const seat of sides) seat.selectedIndex = Number(!isForTwo() && !names);
  else if (names && seats().includes(target))
    for (const seat of seats()) if (seat !== target && seat.value === target.value) seat.value = "";
  show();
});

names?.addEventListener("click", ({ target }) => {
  const id = target.closest("button")?.value;
  if (!id) return;
  const own = seats().find(({ value }) => value === id);
  // A third person needs a table for four.
  if (!own && seats().every(({ value }) => value)) form.elements.seats.value = "4";
  const seat = own ?? seats().find(({ value }) => !value);
  if (seat) seat.value = own ? "" : id;
  show();
});
if (names) names.hidden = false;
show();
