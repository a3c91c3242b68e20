// Asks for the page again while it has a #poll: see templates/poll.html. It also sounds when the turn has come.

// In ms. A job has a shorter interval of its own, which grows if the job takes longer than is usual.
const INTERVAL = { usual: 1200, hidden: 8000 };
const BRISK_POLLS = 35;
const SLOWING = 1.2;
const poll = () => document.getElementById("poll");
const isAwaited = () => Boolean(poll()?.hasAttribute("data-awaited"));
let [timer, interval, polls, wasAwaited] = [null, 0, 0, isAwaited()];

function schedule() {
  clearTimeout(timer);
  if (poll()) timer = setTimeout(ask, document.hidden ? INTERVAL.hidden : interval);
}

function ask() {
  // New moves would cut short the ones that are being shown.
  if (poll() && (document.hidden || !document.querySelector(".showing, body > .moment"))) {
    htmx.trigger(poll(), "poll");
    polls += 1;
    if (polls > BRISK_POLLS) interval = Math.max(interval, Math.min(interval * SLOWING, INTERVAL.usual));
  }
  schedule();
}

function restart() {
  polls = 0;
  interval = Number(poll()?.dataset.every ?? INTERVAL.usual);
  schedule();
}

// A page that nobody is looking at does not count as its player being at the table.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (document.hidden) detail.headers["Seep-Hidden"] = "1";
});
document.addEventListener("table:updated", ({ detail }) => {
  if (detail.background && isAwaited() && !wasAwaited) import("./sound.js").then(({ sound }) => sound("turn"));
  wasAwaited = isAwaited();
  restart();
});
for (const event of ["visibilitychange", "online"]) addEventListener(event, ask);
restart();
