// At a table of people: asks for news, and says when the turn has come.

const EVERY = { watching: 1200, hidden: 8000 }; // ms
const news = () => document.getElementById("news");
let timer = null;
let awaited = "awaited" in news().dataset;

function ask() {
  clearTimeout(timer);
  timer = setTimeout(ask, document.hidden ? EVERY.hidden : EVERY.watching);
  if (news()) htmx.trigger(news(), "ask");
}

// A page that nobody is looking at does not count as its player being at the table.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (document.hidden) detail.headers["Seep-Hidden"] = "1";
});
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const was = awaited;
  awaited = "awaited" in (news()?.dataset ?? {});
  if (awaited && !was && detail.requestConfig?.elt.id === "news") import("./sound.js").then(({ sound }) => sound("turn"));
});
for (const event of ["visibilitychange", "online"]) addEventListener(event, ask);
timer = setTimeout(ask, EVERY.watching);
