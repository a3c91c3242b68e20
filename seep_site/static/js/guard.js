// One tap, one action. For a moment after part of the page changes, site.css runs the animation
// `settling` on it, which is enough for a mouse. This holds off keys and slow taps for as long.

const CONTROLS = "a, button, summary, label, input";
const PICKS = "#table label, .pack label"; // harmless, and a quick player makes them at once
const DOUBLE_TAP = 400; // ms
let unsettledAtPress = [];
let lastSent = -DOUBLE_TAP;

const settling = () => document.getAnimations().filter((each) => each.animationName === "settling");
const unsettled = () => settling().map((animation) => animation.effect.target);
const onCapture = (type, listener) => addEventListener(type, listener, true);

function settle(except) {
  for (const animation of settling()) if (animation.effect.target !== except) animation.finish();
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

onCapture("pointerdown", () => (unsettledAtPress = unsettled()));
onCapture("keydown", (event) => {
  if (event.key === "Tab") settle();
  if (event.key === "Enter" && event.repeat && event.target.matches(CONTROLS)) ignore(event);
  if (!event.repeat) unsettledAtPress = unsettled();
});
onCapture("click", (event) => {
  const control = event.target.closest(CONTROLS);
  const parts = [...unsettledAtPress.splice(0), ...unsettled()];
  if (control && !control.closest(PICKS) && parts.some((part) => part.contains(control))) ignore(event);
});

// Whoever picks a card or types has seen the page.
onCapture("input", (event) => event.isTrusted && settle());

// Another player's move changes only the table.
document.addEventListener("table:updated", ({ detail }) => {
  if (detail.background) settle(document.getElementById("table"));
});

// The second tap may also come before the answer. htmx drops its own; this is for plain forms.
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - lastSent < DOUBLE_TAP) event.preventDefault();
  else lastSent = event.timeStamp;
});

// A page that Back has brought again is used anew, so its forms must not pass for a second tap.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  const key = crypto.getRandomValues(new Uint32Array(4)).join("x");
  for (const field of document.getElementsByName("form_key")) field.value = key;
});
