// What has been ticked or typed but not yet sent outlasts a change of language, a look at the
// rules, a reload and a lost connection. It is kept for this tab only.

const STORE = "seep-draft";
const FIELDS = "form :is(input, select, textarea)[name]:not([type=hidden], [type=file])";
let touched = []; // keys, in the order of their last change

const ticks = (field) => field.type === "checkbox" || field.type === "radio";
const keyOf = (field) => (ticks(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (field) => (ticks(field) ? field.checked : field.value);
const fields = () => new Map([...document.querySelectorAll(FIELDS)].map((each) => [keyOf(each), each]));

// The same moment of the same page, in any language.
function moment() {
  const hidden = [...document.querySelectorAll("[type=hidden]:not([name=csrfmiddlewaretoken], [name=form_key])")];
  const { href, lang } = document.querySelector(".language");
  const address = href.replace(`/${lang}/`, "/");
  return JSON.stringify([address, hidden.map((each) => each.value)]);
}

function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // Storage is blocked: nothing is kept.
  }
}

function keep(storage) {
  const states = [...fields()].map(([key, field]) => [key, stateOf(field)]);
  storage.setItem(STORE, JSON.stringify({ moment: moment(), states, touched }));
}

// Changes are announced in the order in which they were made, for sums and totals to follow.
function restore(storage) {
  const draft = JSON.parse(storage.getItem(STORE));
  if (draft?.moment !== moment() || touched.length) return;
  const present = fields();
  for (const [key, state] of draft.states) {
    const field = present.get(key);
    if (field) field[ticks(field) ? "checked" : "value"] = state;
  }
  for (const key of draft.touched) present.get(key)?.dispatchEvent(new Event("change", { bubbles: true }));
}

for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    if (target.matches(FIELDS)) touched = [...touched.filter((key) => key !== keyOf(target)), keyOf(target)];
  });
}
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return; // htmx sends it, and the page stays
  touched = [];
  withStorage((storage) => storage.removeItem(STORE));
});
addEventListener("pagehide", () => touched.length && withStorage(keep));
// After htmx and the page's own scripts are listening.
addEventListener("DOMContentLoaded", () => setTimeout(() => withStorage(restore)));
