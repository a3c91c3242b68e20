// The service worker. `KEPT` comes from seep_site/offline.py. The network is always tried first,
// and nothing of a game is ever kept.

const inLanguageOf = (url, page) => page.replace(/^\/[^/]+/, `/${url.pathname.split("/")[1]}`);
const kept = (address) => caches.match(address, { ignoreVary: true });

async function keep() {
  const cache = await caches.open(KEPT.version);
  await cache.addAll([KEPT.book, KEPT.notice, ...KEPT.files]);
  await skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== KEPT.version) await caches.delete(name);
  await registration.navigationPreload?.enable();
  await clients.claim();
}

async function open(event) {
  const url = new URL(event.request.url);
  const book = inLanguageOf(url, KEPT.book);
  try {
    const response = (await event.preloadResponse) ?? (await fetch(event.request));
    if (response.ok && url.pathname === book && !url.search) {
      const copy = response.clone();
      event.waitUntil(caches.open(KEPT.version).then((cache) => cache.put(book, copy)));
    }
    return response;
  } catch {
    const page = url.pathname === book ? KEPT.book : KEPT.notice;
    return (await kept(inLanguageOf(url, page))) ?? (await kept(page)) ?? Response.error();
  }
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(open(event));
  else if (new URL(request.url).pathname.startsWith("/static/")) {
    event.respondWith(fetch(request).catch(async () => (await kept(request)) ?? Response.error()));
  }
});
