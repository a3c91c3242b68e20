// A panel opens over the table when its link is followed: CSS does that alone, with `:target`.
// This opens it in place instead, so that it outlasts a swap, and Escape or a tap outside closes it.

let opener = null;
const open = () => document.querySelector(".over:is(.open, :target)");

function show(panel, link) {
  opener = link;
  panel.classList.add("open");
  panel.focus({ preventScroll: true });
}

function close(panel) {
  panel.classList.remove("open");
  if (panel.matches(":target")) location.replace("#");
  opener?.focus();
}

document.addEventListener("click", (event) => {
  const [panel, link] = [open(), event.target.closest("a[data-opens]")];
  if (panel && (event.target.closest(".closes") || !panel.contains(event.target))) close(panel);
  else if (link) show(document.querySelector(link.hash), link);
  else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

document.addEventListener("keydown", ({ key }) => key === "Escape" && open() && close(open()));
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible") && !open()?.contains(target)) open()?.classList.remove("open");
});

// A switch in the menu leaves the menu as it was. Anything else shows the table.
let kept = null;
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { elt, triggeringEvent } = detail.requestConfig;
  const stays = elt.matches("#their-move, #news") || triggeringEvent?.submitter?.matches(".switch");
  kept = stays && open() ? { id: open().id, top: open().scrollTop, focused: document.activeElement.id } : null;
});
document.addEventListener("htmx:afterSwap", () => {
  const panel = kept && document.getElementById(kept.id);
  if (!panel) return;
  show(panel, document.querySelector(`[href="#${kept.id}"]`));
  panel.scrollTop = kept.top;
  document.getElementById(kept.focused)?.focus({ preventScroll: true });
});
