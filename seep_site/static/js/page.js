// On every page: show it once its fonts have come, and then keep the rule book for use offline.

const root = document.documentElement;
const WORKER_DELAY = 4000; // ms; on a slow connection, the learner's first move goes first

root.offsetHeight; // laying the page out is what asks for its fonts
document.fonts.ready.then(() => root.classList.remove("awaiting-fonts"));

const workers = navigator.serviceWorker;
const rules = document.getElementById("table")?.dataset.rules;
if (root.dataset.worker) setTimeout(() => workers?.register(root.dataset.worker).catch(() => {}), WORKER_DELAY);
if (rules) workers?.ready.then(({ active }) => active.postMessage(rules));
