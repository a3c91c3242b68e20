// The keys of the projector view. A clicker sends PageDown and PageUp, or arrows, and its button for
// a blank screen sends B or a full stop. `code` is used because it is the same in a Gurmukhi layout.

const LINKS = {
  next: ["ArrowRight", "ArrowDown", "PageDown"],
  previous: ["ArrowLeft", "ArrowUp", "PageUp"],
  answer: ["KeyA", "KeyB", "Period"],
};
let tabbed = false; // someone who picks cards by keyboard needs the arrows for that

addEventListener("pointerdown", () => (tabbed = false));
addEventListener("keydown", (event) => {
  const { code, target } = event;
  tabbed ||= code === "Tab";
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  const editing = target.id === "number" ? target.value : tabbed && target.type === "radio";
  if (editing && code.startsWith("Arrow")) return;
  const link = document.getElementById(Object.keys(LINKS).find((id) => LINKS[id].includes(code)));
  if (!link) return;
  event.preventDefault();
  // guard.js would take a quick second press for a double tap.
  for (const each of document.getAnimations()) if (each.animationName === "settling") each.finish();
  link.click();
});

// Closing leads to the page that opened the first slide, such as a task of the teacher's class.
document.addEventListener("click", (event) => {
  if (!event.target.closest("#way-out") || !document.referrer) return;
  const opener = new URL(document.referrer);
  if (opener.origin !== location.origin || opener.pathname.includes("/projector/")) return;
  event.preventDefault();
  location.href = opener;
});

// Nobody at the back can scroll, so a long message is made smaller until all of it shows.
function fitTheMessage() {
  const message = document.getElementById("message");
  for (let fit = 1; message && fit > 0.5; fit -= 0.05) {
    message.style.setProperty("--fit", fit);
    if (message.scrollHeight <= message.clientHeight) break;
  }
}

document.fonts.ready.then(fitTheMessage);
document.addEventListener("table:updated", fitTheMessage);
addEventListener("resize", fitTheMessage);
