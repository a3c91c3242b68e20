// The service worker. `KEPT` comes from seep_site/offline.py. It keeps the rule book, its summary
// and the questions, under each set of rules that this reader may ask for. Nothing of a game is kept.
// It also shows notices.

// In ms: how long to wait before using a kept copy, before checking that the site can be reached,
// and for the answer to that check.
const PATIENCE = { kept: 3000, page: 5000, check: 8000 };
// What a proxy answers when the site behind it is down. The site itself answers 503 when it is busy.
const SITE_IS_DOWN = [502, 504];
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
  for (const name of await caches.keys()) if (name !== KEPT.version && !name.startsWith("seep-")) await caches.delete(name);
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

// A slow page is waited for as long as the site answers a health check.
async function whileReachable(answer) {
  for (;;) {
    const pause = new Promise((resume) => setTimeout(resume, PATIENCE.page));
    const response = await Promise.race([answer, pause]);
    if (response) return response;
    const check = within(PATIENCE.check, fetch(KEPT.health, { cache: "no-store" }));
    await Promise.race([answer, check]);
  }
}

async function open(event) {
  const { request } = event;
  const [url, posted] = [new URL(request.url), request.method === "POST"];
  const answer = Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(request));
  if (posted || url.pathname.startsWith(inLanguageOf(url, KEPT.pages[0]))) {
    event.waitUntil(answer.then(refresh).catch(() => {})); // the reader's rules may have changed
  }
  const copy = await keptPage(url);
  // An upload can fill a slow line, so that the health check would not get through.
  const uploading = posted && url.pathname.includes("/account/");
  const waited = copy ? within(PATIENCE.kept, answer) : uploading ? answer : whileReachable(answer);
  const response = await waited.catch(() => null);
  if (response && !(copy ? response.status >= 500 : SITE_IS_DOWN.includes(response.status))) return response;
  // The standalone copy makes the cache "seep-kept" once it works.
  const hasStandalone = !url.pathname.startsWith(KEPT.standalone) && (await caches.has("seep-kept"));
  if (!copy && !posted && hasStandalone) return Response.redirect(KEPT.standalone + url.href.slice(url.origin.length), 302);
  return copy ?? (await kept(inLanguageOf(url, KEPT.notice))) ?? (await kept(KEPT.notice)) ?? response ?? Response.error();
}

// A file that is named by its hash never changes.
async function file(request) {
  const copy = await kept(request);
  if (!copy) return fetch(request);
  if (/\.\w{12}\.\w+$/.test(request.url)) return copy;
  const fresh = await within(PATIENCE.kept, fetch(request)).catch(() => null);
  return fresh?.ok ? fresh : copy;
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

// A notice is made by game/notices/sending.py. Its tag makes it replace the last one for its game.
addEventListener("push", (event) => {
  const { title, body, lang, tag, url } = event.data.json();
  const options = { body, lang, tag, renotify: true, icon: KEPT.icon, data: { url } };
  event.waitUntil(registration.showNotification(title, options));
});

async function openTable(address) {
  const url = new URL(address, location.origin);
  const game = url.pathname.replace(/^\/[^/]+/, "");
  const open = (await clients.matchAll({ type: "window" })).find((each) => new URL(each.url).pathname.endsWith(game));
  return open ? (await open.focus()).navigate(url) : clients.openWindow(url);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.url));
});
