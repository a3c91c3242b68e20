// Entering a deal on the score pad: the keypad, and plus and minus. The server does the scoring.

const points = () => document.getElementById("typed-points");

function put(field, value) {
  field.value = value;
  field.dispatchEvent(new Event(field === points() ? "input" : "change", { bubbles: true }));
}

// A digit that would pass the most begins a new number, so that a total is corrected by typing it again.
function withDigit(typed, digit) {
  if (!digit) return typed.slice(0, -1);
  const longer = Number(typed + digit);
  return String(longer <= points().dataset.most ? longer : digit);
}

function showButtons() {
  for (const each of document.querySelectorAll(".keypad, [data-step]")) each.hidden = false;
  points().inputMode = "none"; // the phone's own keyboard would cover the keypad
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-digit], [data-step]");
  if (!button) return;
  if (!button.dataset.step) return put(points(), withDigit(points().value, button.dataset.digit));
  const count = button.parentElement.querySelector("input");
  put(count, Math.min(count.dataset.most, Math.max(0, (Number(count.value) || 0) + Number(button.dataset.step))));
});

// A total or cards, whichever was touched last. This runs before htmx reads the form.
addEventListener("input", ({ target }) => {
  if (target.name === "card") points().value = "";
  if (target === points()) for (const card of document.getElementsByName("card")) card.checked = false;
  document.getElementById("asked")?.remove();
}, true);

// Totals that could not be worked out again must not stand for what is now entered.
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => {
    if (target.id !== "worked-out") return;
    target.replaceChildren();
    document.querySelector(".totals").hidden = true;
  });
}
document.addEventListener("table:updated", showButtons);
showButtons();
