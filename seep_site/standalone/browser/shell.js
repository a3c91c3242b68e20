// The page that stays open: it installs the copy, starts Python, and says what is happening.

import { answerFrame, startShowing, stopShowing } from "./frame.js";
import { BASE } from "./store.js";
import { canRun } from "./support.js";

const homeSite = document.documentElement.dataset.homeSite ?? "";
const { version } = document.querySelector("base").dataset; // the service worker adds it
const sections = [...document.querySelectorAll("section")];
const progress = document.querySelector("progress");
let [python, news, isKept] = [null, null, null];

const show = (state) => (document.body.dataset.state = state);
const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

function useLanguage(codes) {
  const names = (section) => [section.lang, ...section.dataset.aliases.split(" ")];
  const named = (code) => sections.find((each) => names(each).includes(code));
  const chosen =
    codes
      .flatMap((code) => [code.toLowerCase(), code.split("-")[0]])
      .map(named)
      .find(Boolean) ?? named("en");
  for (const each of sections) each.hidden = each !== chosen;
  document.documentElement.lang = chosen.lang;
  document.querySelector("[href*=shahmukhi]").media = chosen.dir === "rtl" ? "all" : "not all";
}

function notify(name) {
  for (const each of document.querySelectorAll("[data-notice]")) each.hidden = each.dataset.notice !== name;
}

function stop(state) {
  python?.terminate();
  python = null;
  stopShowing();
  show(state);
}

function call(message) {
  const { port1, port2 } = new MessageChannel();
  python.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data ?? {})));
}

async function respond(request) {
  const answer = await call(request);
  if (answer.problem === "elsewhere") stop("elsewhere");
  if (answer.problem === "full") notify("full");
  if (answer.failure) console.error(answer.failure);
  // A move that was not stored must not be shown as played.
  const isLost = answer.problem && request.method === "POST" && request.mode !== "navigate";
  return answer.failure ? { status: 500, headers: [] } : isLost ? { status: 204, headers: [] } : answer;
}

// Returns whether this page came from the newest version that is installed. If not, it loads it again.
async function install() {
  const found = await navigator.serviceWorker.getRegistration(BASE);
  const { active, waiting } = found?.scope === BASE ? found : {}; // a hosted site has a worker too
  if (active && waiting) {
    waiting.postMessage("take over");
    await until(waiting, "activated");
  } else if (!active) {
    show("downloading");
    const fresh = await navigator.serviceWorker.register(`${BASE}service-worker.js`);
    await until(fresh.installing ?? fresh.waiting ?? fresh.active, "activated");
  } else if (version) return true;
  location.reload();
  return false;
}

async function until(worker, state) {
  while (worker.state !== state) {
    if (worker.state === "redundant") throw new Error("cut-short");
    await once(worker, "statechange");
  }
}

async function startPython(sync) {
  python = new Worker(`${BASE}python.js`, { type: "module" });
  python.onerror = () => stop("unsupported");
  python.onmessage = ({ data }) => {
    if (data.done) progress.value = data.done;
    if (data.hasNews) sync();
  };
  const { failure } = await call({ version, homeSite });
  if (failure) throw new Error(failure);
}

// The hosted site opens this copy when it cannot be reached, but only once the copy is known to work.
async function tellTheHostedSite({ KEPT }) {
  await navigator.serviceWorker.register(`${homeSite}worker-${document.documentElement.lang}.js`).catch(() => {});
  await caches.open(KEPT);
  localStorage.setItem(KEPT, BASE);
}

async function start() {
  news = new BroadcastChannel(BASE);
  news.onmessage = ({ data }) => {
    if (data === "opened") stop("elsewhere");
    if (!data.size || document.body.dataset.state !== "downloading") return;
    progress.value = data.loaded / data.size;
    document.getElementById("amount").textContent =
      `${(data.loaded / 1e6).toFixed(1)} / ${(data.size / 1e6).toFixed(1)} MB`;
  };
  if (
    !(await install().catch((error) =>
      Promise.reject(new Error(error.name === "SecurityError" ? "refused" : "cut-short")),
    ))
  )
    return;
  news.postMessage("opened");
  const syncing = homeSite && (await import("./sync.js"));
  // Later starts need not wait, since the hosted pages have brought the progress down.
  if (syncing && !localStorage.getItem(syncing.KEPT)) await syncing.sync();
  await startPython(syncing.sync);
  navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) =>
    python && port.postMessage(await answerFrame(data));
  await startShowing(respond);
  show("running");
  if (syncing) {
    addEventListener("online", syncing.sync);
    await tellTheHostedSite(syncing);
  }
  isKept = Boolean(await navigator.storage?.persist?.());
  sayIfNotKept();
}

// The notice would cover the cards of a table, so it waits for a page about the learner's progress.
function sayIfNotKept() {
  const fits = /\/(progress|account)\/$/.test(location.pathname);
  notify(fits && isKept === false ? "not-kept" : "");
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-again]")) location.reload();
  if (target.matches("[data-notice] button")) notify("");
  if (target.matches("[data-notice=not-kept] button")) isKept = null;
});
addEventListener("page:shown", ({ detail }) => {
  useLanguage([detail]);
  sayIfNotKept();
});

const wanted = new URL(new URLSearchParams(location.search).get("open") ?? location.href, BASE).href;
const address = wanted.startsWith(BASE) ? wanted.replace(`${BASE}index.html`, BASE) : BASE;
useLanguage([address.slice(BASE.length).split("/")[0] || "none", ...navigator.languages]);
// Until the copy is installed, only the folder's own address can be loaded again.
if (version) history.replaceState(history.state, "", address);
if (!canRun) show("unsupported");
else {
  start().catch((error) => {
    console.error(error);
    stop(["refused", "cut-short"].includes(error.message) ? error.message : "failed");
  });
}
