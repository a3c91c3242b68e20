// The standalone copy's service worker. `self.COPY`, from build.py, lists its files. It keeps them,
// answers any address in a tab with the shell, and passes the site's own requests to that shell.

const { version, size, files } = self.COPY;
const BASE = registration.scope;
const PREFIX = `seep-copy ${BASE} `;
const CACHE = PREFIX + version;
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  mjs: "text/javascript",
  wasm: "application/wasm",
  svg: "image/svg+xml",
};
const news = new BroadcastChannel(BASE);
const byAddress = new Map(files.map((file) => [BASE + file.name.replace(/\.bin$/, ""), file]));
// A file is kept under its digest, so a new version downloads only the files that have changed.
const keyOf = (file) => `${BASE}${file.name}?${encodeURIComponent(file.integrity)}`;

async function download(address, file, count) {
  const response = await fetch(keyOf(file), { cache: "no-store" });
  if (!response.ok) throw new Error(`${file.name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== file.integrity) throw new Error(`${file.name} has changed`);
  const { body } = new Response(bytes);
  const plain = file.name.endsWith(".bin") ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  const headers = { "Content-Type": TYPES[address.split(".").pop()] ?? "application/octet-stream" };
  return new Response(await new Response(plain).arrayBuffer(), { headers });
}

// If this fails, the version before it stays in use, and the next try keeps what has arrived.
async function install() {
  const [cache, waiting] = [await caches.open(CACHE), [...byAddress]];
  let loaded = 0;
  const count = (bytes) => {
    loaded += bytes;
    news.postMessage({ loaded, size });
  };
  async function keepNext() {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [address, file] = next;
      const kept = await caches.match(keyOf(file));
      if (kept) count(file.size);
      await cache.put(keyOf(file), kept ?? (await download(address, file, count)));
    }
  }
  await Promise.all([keepNext(), keepNext(), keepNext(), keepNext()]);
}

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

const kept = (address) => caches.match(keyOf(byAddress.get(address)), { cacheName: CACHE });

async function shell() {
  const page = await kept(`${BASE}index.html`);
  const html = (await page.text()).replace('<base href="./">', `<base href="${BASE}" data-version="${version}">`);
  return new Response(html, { headers: page.headers });
}

// Only the tab in which Python runs answers.
async function relay(request) {
  const { method, url, mode } = request;
  const asked = { method, url, mode, headers: [...request.headers], body: await request.arrayBuffer() };
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const { status, headers, body } = await new Promise((resolve) => {
    for (const tab of tabs.filter((each) => each.frameType !== "nested" && each.url.startsWith(BASE))) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      tab.postMessage(asked, [port2]);
    }
  });
  const location = new Headers(headers).get("Location");
  if (location) return Response.redirect(new URL(location, url), status);
  return new Response(status === 204 ? null : body, { status, headers });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.data === "take over" && event.waitUntil(skipWaiting()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (!address.startsWith(BASE)) return;
  if (request.destination === "document") event.respondWith(shell());
  else if (byAddress.has(address)) event.respondWith(kept(address));
  else event.respondWith(relay(request));
});
