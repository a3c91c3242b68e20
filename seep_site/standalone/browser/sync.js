// Syncs a hosted site's copy, without starting Python. Both the copy's shell and the hosted pages
// run it. It sends up what the copy has left, and leaves the learner's progress for the copy.

import { BASE, inStore } from "./store.js";

// A key in localStorage and a cache both have this name once the copy is known to work.
export const KEPT = "seep-kept";
const SITE = `/${document.documentElement.lang}/account/keep/`;
const LONGEST_WAIT = 60; // seconds, for the site to answer or to merge a file

async function ask(path, options) {
  const response = await fetch(SITE + path, { ...options, signal: AbortSignal.timeout(LONGEST_WAIT * 1000) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

// The progress is left out of the answer if it has not changed.
async function bringDown(isOnTheSite) {
  const [last, known] = await inStore((store) => Promise.all([store.get("last"), store.all("down")]));
  const query = new URLSearchParams([["have", last?.digest], ...known.map(({ tag }) => ["known", tag])]);
  const { tag, digest, file, gone, csrf } = await ask(`progress/?${query}`);
  await inStore(async (store) => {
    if (file) store.put(["down", tag], { tag, digest, file });
    // If the signal drops, whoever was using the site goes on in the copy.
    if (isOnTheSite || tag !== last?.tag) store.put("current", tag);
    store.put("gone", gone);
    // The learner has just deleted their data on the site, so it goes from the copy too.
    if (!tag && last?.tag && location.search === "?done=deleted") {
      store.put(["down", last.tag], { tag: last.tag, isDeleted: true });
      store.delete(["up", last.tag]);
    }
    store.put("last", { tag, digest });
  });
  return { gone, csrf };
}

// It stays in the store until the site says that it is merged.
async function sendUp({ tag, file, ids }, csrf) {
  const body = new FormData();
  body.set("file", new Blob([file]), "seep.json");
  let answer = await ask(`send/${tag}/`, { method: "POST", body, headers: { "X-CSRFToken": csrf } });
  for (let seconds = 0; answer.job && seconds < LONGEST_WAIT; seconds += 1) {
    await new Promise((resume) => setTimeout(resume, 1000));
    answer = await ask(`send/${tag}/?job=${answer.job}`);
  }
  if (!answer.merged) return;
  await inStore(async (store) => {
    const [sent, now] = await Promise.all([store.get(["sent", tag]), store.get(["up", tag])]);
    store.put(["sent", tag], { tag, ids: [...new Set([...(sent?.ids ?? []), ...ids])] });
    if (now?.file === file) store.delete(["up", tag]);
  });
}

// With no connection it does nothing, and the next try carries on.
export function sync({ isOnTheSite } = {}) {
  return navigator.locks
    .request(`sync ${BASE}`, async () => {
      const { gone, csrf } = await bringDown(isOnTheSite);
      const waiting = await inStore((store) => store.all("up"));
      await Promise.allSettled(waiting.filter(({ tag }) => !gone.includes(tag)).map((each) => sendUp(each, csrf)));
    })
    .catch(() => {});
}

// For a hosted page. It also fetches any new version of the copy.
export async function keepUp() {
  addEventListener("online", sync);
  await sync({ isOnTheSite: true });
  const registration = await navigator.serviceWorker.getRegistration(BASE);
  await registration?.update().catch(() => {});
}
