// The worker in which Python runs the site. It handles one request or job at a time, and stores the
// database before it answers, so nothing is shown as done that closing the tab could lose.

import { loadPyodide } from "./runtime/pyodide.mjs";
import { BASE, inStore } from "./store.js";

const PACKAGES = "/lib/python3.14/site-packages";
const DATABASE = "/data/seep.sqlite3";
const PAGE = 16384; // bytes of the database that are stored under one key
const owner = crypto.randomUUID();
let [pyodide, site, syncing, version] = [];
let saved = { file: new Uint8Array(), cookies: "{}", changes: null };
let [queue, waiting] = [Promise.resolve(), 0];

const bytesOf = async (name) => new Uint8Array(await (await fetch(`runtime/${name}`)).arrayBuffer());

function unpack(pack) {
  let at = pack.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

// Becoming the owner and reading are one transaction, so an earlier tab's last write is never missed.
function load() {
  return inStore(async (store) => {
    store.put("owner", owner);
    const [about, pages] = await Promise.all([store.get("about"), store.all("page")]);
    if (!about) return null;
    const file = new Uint8Array(pages.length * PAGE);
    for (const [number, page] of pages.entries()) file.set(page, number * PAGE);
    saved = { file: file.slice(0, about.size), cookies: about.cookies };
    return about;
  });
}

function useWhatIsSaved() {
  site.close_database(saved.cookies);
  pyodide.FS.writeFile(DATABASE, saved.file.length ? saved.file : pyodide.FS.readFile(`${PACKAGES}/empty.sqlite3`));
  saved.changes = null;
}

// Throws if the storage is full or another tab has taken over. The unsaved changes are then undone.
async function save() {
  const [changes, cookies] = toJs(site.state());
  if (changes === saved.changes && cookies === saved.cookies) return;
  const file = pyodide.FS.readFile(DATABASE);
  try {
    await inStore(async (store) => {
      if ((await store.get("owner")) !== owner) throw new Error("elsewhere");
      for (let at = 0; at < file.length; at += PAGE) {
        const [page, before] = [file.slice(at, at + PAGE), saved.file.subarray(at, at + PAGE)];
        if (!before.length || indexedDB.cmp(page, before)) store.put(["page", at / PAGE], page);
      }
      store.put("about", { version, size: file.length, cookies });
    });
  } catch (error) {
    useWhatIsSaved();
    throw error;
  }
  saved = { file, cookies, changes };
}

function toJs(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

async function start(given) {
  version = given.version;
  const stage = (done) => postMessage({ done });
  const [packs, stored] = [
    ["libraries.pack", "site.pack"].map(bytesOf),
    load().catch(() => Promise.reject(new Error("refused"))),
  ];
  const env = {
    SEEP_DATA_DIR: "/data",
    SEEP_HOME_SITE: given.homeSite,
    DJANGO_SETTINGS_MODULE: "seep_site.standalone.settings",
    DJANGO_ALLOW_ASYNC_UNSAFE: "1",
  };
  stage(0.1);
  pyodide = await loadPyodide({ stdLibURL: `${BASE}runtime/stdlib.zip`, env });
  stage(0.35);
  for (const pack of packs) unpack(await pack);
  // Looking for garbage among what the imports make would take a fifth of the time.
  pyodide.runPython("import gc; gc.disable(); import django; django.setup()");
  stage(0.7);
  const { Site } = pyodide.pyimport("seep_site.standalone.bridge");
  site = Site(BASE, Intl.DateTimeFormat().resolvedOptions().timeZone);
  const about = await stored;
  useWhatIsSaved();
  if (about && about.version !== version) site.migrate();
  if (given.homeSite) {
    syncing = pyodide.pyimport("seep_site.standalone.syncing");
    await takeIn();
  }
  site.recover();
  pyodide.runPython("gc.freeze(); gc.enable()");
  stage(0.9);
}

// Merges what the hosted site's pages have left since the last start.
async function takeIn() {
  const [learners, current, gone] = await inStore((store) =>
    Promise.all([store.all("down"), store.get("current"), store.get("gone")]),
  );
  const merged = learners.filter(({ tag, file }) => !file || syncing.take_in(tag, file));
  for (const { tag, isDeleted } of learners) if (isDeleted) syncing.delete(tag);
  if (current !== undefined) syncing.switch_to(site, current);
  for (const tag of gone ?? []) syncing.sign_out(site, tag);
  await save();
  await inStore(async (store) => {
    for (const { tag, digest } of merged) {
      if ((await store.get(["down", tag]))?.digest === digest) store.put(["down", tag], { tag, digest });
    }
    if ((await store.get("current")) === current) store.delete("current");
  });
}

const offered = new Map(); // by tag, what was last left to go up

async function leaveToSend() {
  const [learners, sent] = await inStore((store) => Promise.all([store.all("down"), store.all("sent")]));
  for (const { tag } of learners) {
    const text = syncing.to_send(tag, JSON.stringify(sent.find((each) => each.tag === tag)?.ids ?? []));
    if (text === offered.get(tag)) continue;
    await inStore(async (store) => {
      if (text) return store.put(["up", tag], { tag, ...JSON.parse(text) });
      // They have been deleted here. If the site still has them, they come down again.
      for (const kind of ["up", "down", "sent"]) store.delete([kind, tag]);
      if ((await store.get("last"))?.tag === tag) store.delete("last");
    });
    offered.set(tag, text);
    postMessage({ hasNews: true });
  }
}

async function respond({ method, url, headers, body }) {
  const answer = site.respond(method, url, JSON.stringify(headers), new Uint8Array(body));
  const [status, sent, content] = toJs(answer);
  const problem = await save().then(
    () => "",
    (error) => (error?.message === "elsewhere" ? "elsewhere" : "full"),
  );
  return { status, headers: sent, body: content, problem };
}

// Jobs wait for any request that has come meanwhile.
async function doChores() {
  if (waiting) return;
  if (site.run_a_job()) {
    await save();
    setTimeout(() => inTurn(doChores).catch(console.error));
  } else if (syncing && saved.changes !== saved.offeredAt) {
    await leaveToSend();
    saved.offeredAt = saved.changes;
  }
}

function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

self.onmessage = async ({ data, ports: [port] }) => {
  waiting += 1;
  const answer = inTurn(() => (data.url ? respond(data) : start(data)));
  port.postMessage(await answer.catch((error) => ({ failure: String(error?.message) })));
  waiting -= 1;
  setTimeout(() => inTurn(doChores).catch(console.error));
};
