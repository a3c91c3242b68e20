// Around each request: focus is kept, the outcome is announced, and a failure offers a retry.

const trouble = document.getElementById("trouble");
let pressed = null;
let hadFocus = false;
let offline = false;

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const skipped of copy.querySelectorAll("a:not(.word), noscript")) skipped.remove();
  for (const card of copy.querySelectorAll("[aria-label]")) card.replaceWith(card.getAttribute("aria-label"));
  return copy.textContent.replace(/\s+/g, " ").trim();
}

// From its beginning, if it is too long to show whole.
function showTheLast(message) {
  const last = [...message.querySelectorAll("p")].at(-1);
  message.scrollBy(0, (last?.getBoundingClientRect().top ?? 0) - message.getBoundingClientRect().top);
}

function report(cause) {
  offline = !["server", "refusal"].includes(cause);
  for (const line of trouble.querySelectorAll("p")) line.hidden = line.dataset.cause !== cause;
  trouble.hidden = false;
}

// A poll is sent unprompted, and must not hide what became of a press.
const isPoll = ({ elt }) => elt.id === "poll";
const pressFailed = () => !trouble.hidden && pressed?.id !== "poll";

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (isPoll(detail) && pressFailed()) return;
  pressed = detail.requestConfig.triggeringEvent?.submitter ?? detail.elt;
  if (!isPoll(detail)) trouble.hidden = true;
});
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap || (detail.xhr.status === 204 && !pressFailed())) trouble.hidden = true;
  else if (detail.xhr.status === 204 && offline) report("back");
});
document.addEventListener("htmx:sendError", () => report(pressed.closest("[data-lost]")?.dataset.lost ?? "connection"));
document.addEventListener("htmx:timeout", () => report("slow"));
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const refused = xhr.getResponseHeader("Seep-Refusal");
  if (refused) trouble.querySelector("[data-cause=refusal]").textContent = xhr.responseText;
  report(refused ? "refusal" : "server");
});
trouble.querySelector("button").addEventListener("click", () => {
  if (pressed.matches("a, button")) pressed.click();
  else htmx.trigger(pressed, pressed.id === "poll" ? "poll" : "retry");
});

document.addEventListener("table:updating", () => {
  hadFocus = document.activeElement !== document.body;
});

document.addEventListener("table:updated", ({ detail }) => {
  // With large text the page scrolls, and the answer to a button would be out of sight.
  if (!detail.background) document.getElementById("message")?.scrollIntoView({ block: "nearest" });
  // htmx refocuses by id. If that control is gone, go to the way onward, to a game's hand, or to the message.
  if (hadFocus && document.activeElement === document.body) {
    const next = document.querySelector("#table [name=card]") ? ".game .hand input" : ".actions > .button:last-child";
    const onward = document.querySelector("#message .hint button") ? null : document.querySelector(next);
    (onward ?? document.getElementById("message"))?.focus({ preventScroll: true });
  }
  const message = document.getElementById("message");
  const choosing = document.querySelector(".playing:not(.lab) .hand input");
  if (choosing && !message.querySelector(":is(.good, .bad):first-child")) showTheLast(message);
  const news = [...document.querySelectorAll("#message, [data-announce]")].reverse();
  const announcer = document.getElementById("announcer");
  announcer.textContent = "";
  requestAnimationFrame(() => (announcer.textContent = news.map(spoken).join(" ")));
});

document.addEventListener("htmx:replacedInHistory", ({ detail }) => {
  for (const link of document.querySelectorAll(".language")) link.href = detail.path.replace(`/${document.documentElement.lang}/`, `/${link.lang}/`);
});

// On a slow connection a table is ready for use first, and its motion comes after.
addEventListener("load", () => {
  if (!document.getElementById("table")) return;
  import("./round.js").catch(() => {});
  if (window.speechSynthesis) import("./listen.js").catch(() => {});
});
