// Tells the other scripts when htmx changes the page: `table:updating` comes before, and `table:updated` after.
// In `detail`, `background` says that nobody asked for the change, and `aside` that it came of a press
// which has nothing to do with the cards, such as a switch in the menu.

let update = null;

document.addEventListener("htmx:beforeSwap", ({ detail: { shouldSwap, requestConfig } }) => {
  if (!shouldSwap) return;
  const button = requestConfig.triggeringEvent?.submitter;
  update = {
    background: requestConfig.elt.matches("#poll:not([data-job=answer])"),
    aside: Boolean(button?.matches(".switch, [data-aside]")),
    button,
  };
  document.dispatchEvent(new CustomEvent("table:updating", { detail: update }));
});

// htmx sends this for each element that it has swapped.
document.addEventListener("htmx:afterSettle", () => {
  const detail = update;
  update = null;
  if (detail) document.dispatchEvent(new CustomEvent("table:updated", { detail }));
});

// A wrong answer stays in its box. A tap selects it, so that the next one does not run into it.
document.addEventListener("click", ({ target }) => target.id === "number" && target.select());
