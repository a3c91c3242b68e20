// On every page: tell the site the time zone, show the page once its fonts have come, and then
// keep the rule book for use offline.

const root = document.documentElement;
const WORKER_DELAY = 4000; // ms; on a slow connection, the learner's first move goes first

const zone = `seep_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
const zoneIsKept = () => document.cookie.split("; ").includes(zone);
const zoneIsNews = !zoneIsKept();
document.cookie = `${zone}; path=/; max-age=${400 * 24 * 60 * 60}; samesite=lax`;
// A page that rests on the date, and was made for another day than the learner's, is asked for again.
const dated = document.querySelector("[data-today]")?.dataset;
const today = new Date().toLocaleDateString("sv"); // as YYYY-MM-DD
if (zoneIsNews && zoneIsKept() && dated && dated.today !== today) location.replace(dated.again);

root.offsetHeight; // laying the page out is what asks for its fonts
document.fonts.ready.then(() => root.classList.remove("awaiting-fonts"));

const workers = navigator.serviceWorker;
const rules = document.getElementById("table")?.dataset.rules;
if (root.dataset.worker) setTimeout(() => workers?.register(root.dataset.worker).catch(() => {}), WORKER_DELAY);
if (rules) workers?.ready.then(({ active }) => active.postMessage(rules));

// Someone who keeps Seep on this phone has the copy synced by each page: see seep_site/standalone.
addEventListener("load", async () => {
  try {
    const copy = window === top && localStorage.getItem("seep-kept");
    if (copy) await (await import(`${copy}sync.js`)).keepUp();
  } catch {
    // Storage is blocked, or there is no connection.
  }
});
