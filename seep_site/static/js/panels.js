// A panel opens over the table when its link is followed: CSS does that alone, with `:target`.
// This opens it in place instead, so that Escape or a tap outside closes it.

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

// A press closes the menu to show the table, unless it was on one of the menu's switches.
document.addEventListener("table:updated", ({ detail: { background, button } }) => {
  if (background || button?.matches(".switch")) return;
  open()?.classList.remove("open");
  if (open()) location.replace("#");
});
