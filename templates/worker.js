// The service worker. `KEPT` comes from seep_site/offline.py. It keeps the rule book, its summary
// and the questions, under each set of rules that this reader may ask for. Nothing of a game is kept.

// How long the network is waited for, in ms. A file or a merge may rightly take minutes.
const PATIENCE = { kept: 3000, page: 10000, form: 20000 };
const LIST = "/kept-pages";

const store = () => caches.open(KEPT.version);
const kept = (address) => caches.match(address, { ignoreVary: true });
const inLanguageOf = (url, address) => address.replace(/^\/[^/]+/, `/${url.pathname.split("/")[1]}`);
const under = (rules, path) => `${path}?${new URLSearchParams({ rules })}`;
const within = (ms, answer) => Promise.race([answer, new Promise((_, fail) => setTimeout(fail, ms))]);

async function keepMissing(addresses) {
  const cache = await store();
  for (const address of addresses) if (!(await kept(address))) await cache.add(address);
}

// When the reader's rules change, so do the tabs on every page that is kept.
async function refresh() {
  const [cache, answer] = [await store(), await fetch(KEPT.list)];
  const list = await answer.clone().json();
  const pages = list.rules.flatMap((rules) => KEPT.pages.map((path) => under(rules, path)));
  const before = await (await kept(LIST))?.text();
  await cache.put(LIST, answer.clone());
  await (before === (await answer.text()) ? keepMissing(pages) : cache.addAll(pages));
}

async function install() {
  await (await store()).addAll([KEPT.notice, KEPT.questions, ...KEPT.files]);
  await refresh();
  await skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== KEPT.version) await caches.delete(name);
  await registration.navigationPreload?.enable();
  await clients.claim();
}

// A rule book is never answered with one for other rules.
async function keptPage(url) {
  const path = [KEPT.questions, ...KEPT.pages].find((each) => inLanguageOf(url, each) === url.pathname);
  if (!path) return;
  const own = (await (await kept(LIST))?.json())?.own;
  const address = path === KEPT.questions ? path : under(url.searchParams.get("rules") ?? own, path);
  return (await kept(inLanguageOf(url, address))) ?? kept(address);
}

async function open(event) {
  const { request } = event;
  const [url, posted] = [new URL(request.url), request.method === "POST"];
  const answer = Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(request));
  if (posted || url.pathname.startsWith(inLanguageOf(url, KEPT.pages[0]))) {
    event.waitUntil(answer.then(refresh).catch(() => {})); // the reader's rules may have changed
  }
  const copy = await keptPage(url);
  const slowByNature = posted && url.pathname.includes("/account/");
  try {
    return await (slowByNature ? answer : within(PATIENCE[copy ? "kept" : posted ? "form" : "page"], answer));
  } catch {
    return copy ?? (await kept(inLanguageOf(url, KEPT.notice))) ?? (await kept(KEPT.notice)) ?? Response.error();
  }
}

// A file that is named by its hash never changes.
async function file(request) {
  const copy = await kept(request);
  if (!copy) return fetch(request);
  return /\.\w{12}\.\w+$/.test(request.url) ? copy : within(PATIENCE.kept, fetch(request)).catch(() => copy);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A table says which rules its refusals link to.
addEventListener("message", (event) => {
  event.waitUntil(keepMissing(KEPT.pages.map((path) => under(event.data, path))).catch(() => {}));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(open(event));
  else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(file(request));
});
