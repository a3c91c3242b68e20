// Settings of this device rather than of the player, and their buttons.

const PACES = { slow: 1.7, usual: 1, quick: 0.55 };
const chosen = { pace: "usual", muted: false };

try {
  Object.assign(chosen, JSON.parse(localStorage.getItem("seep")));
} catch {
  // Storage is blocked: a choice lasts as long as the page.
}

export const slowness = () => PACES[chosen.pace] ?? 1;
export const muted = () => chosen.muted;
export const readsAloud = () => chosen.readsAloud;

function showChoices() {
  for (const button of document.querySelectorAll("[data-sound]")) button.setAttribute("aria-pressed", !chosen.muted);
  for (const button of document.querySelectorAll("[data-pace]")) button.setAttribute("aria-pressed", button.dataset.pace === chosen.pace);
}

export function choose(changes) {
  Object.assign(chosen, changes);
  showChoices();
  try {
    localStorage.setItem("seep", JSON.stringify(chosen));
  } catch {
    // As above.
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.pace) choose({ pace: target.dataset.pace });
  if (target.closest("[data-sound]")) choose({ muted: !chosen.muted });
});
document.addEventListener("table:updated", showChoices);
showChoices();
