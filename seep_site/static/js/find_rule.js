// The rule book's search box shows only the rules that best match the typed words. It works in the
// browser, so that it works with no connection.

const box = document.querySelector("#find input");
const main = document.querySelector("main");
const SHORTEST_WORD = 3; // shorter words, except numbers, are in nearly every rule
const IN_TITLE = 0.2;
const NEAR_THE_BEST = 0.8;

// Dots and vowel marks are dropped, since people type a word with them or without.
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0a3c\u0a70\u0a71\u0a02\u064b-\u0652]/g, "")
    .toLowerCase();
const wordsIn = (text) => plain(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const wordsOf = (element, parts) =>
  wordsIn([...element.querySelectorAll(parts)].map((each) => each.textContent).join(" "));
const entries = [...main.querySelectorAll(".rule, .arguments > div, .glossary tbody tr")].map((element) => ({
  element,
  title: wordsOf(element, "h3, dt"),
  words: wordsOf(element, "h3, h3 + p, .note, dt, dd, th, td"),
}));
// On the English page, a Punjabi word such as "ghar" also finds its English one.
const english = new Map(
  [...main.querySelectorAll(".glossary td[lang]")].flatMap((cell) =>
    cell.textContent.split(", ").map((said) => [said, wordsIn(cell.previousElementSibling.textContent)[0]]),
  ),
);

function has(words, typed) {
  if (/^\d+$/.test(typed)) return words.includes(typed);
  const stem = typed.slice(0, Math.max(4, typed.length - 3)); // so that "throwing" finds "throw"
  return words.some((word) => word.startsWith(stem) || word === english.get(typed));
}

// A word counts for more if few rules have it, and for more still in a title.
function scoresFor(typed) {
  const weights = typed.map((word) =>
    Math.log(1 + entries.length / (1 + entries.filter(({ words }) => has(words, word)).length)),
  );
  return entries.map(({ title, words }) =>
    typed.reduce((sum, word, index) => sum + weights[index] * (has(words, word) + IN_TITLE * has(title, word)), 0),
  );
}

function find() {
  const all = wordsIn(box.value);
  const telling = all.filter((word) => word.length >= SHORTEST_WORD || /\d/.test(word));
  const typed = telling.length ? telling : all;
  const scores = scoresFor(typed);
  const enough = NEAR_THE_BEST * Math.max(...scores);
  for (const [index, { element }] of entries.entries()) element.hidden = typed.length > 0 && scores[index] <= enough;
  const found = entries.filter(({ element }) => !element.hidden);
  for (const section of main.querySelectorAll(".text > section"))
    section.hidden = typed.length > 0 && !found.some(({ element }) => section.contains(element));
  main.classList.toggle("finding", typed.length > 0);
  document.getElementById("nothing-found").hidden = found.length > 0;
}

box.addEventListener("input", find);
box.addEventListener("keydown", ({ key }) => key === "Enter" && box.blur()); // which closes a phone's keyboard
// A link may lead to a rule that the search has hidden.
main.addEventListener("click", ({ target }) => {
  if (!target.closest("a[href^='#']")) return;
  box.value = "";
  find();
});
document.getElementById("find").hidden = false;
find();
