// What the standalone copy keeps in IndexedDB, by key:
//   "owner"         the one tab that may write the database
//   "about"         the version that wrote the database, its size, and the cookies
//   ["page", n]     a piece of the database's file
//   ["down", tag]   a hosted learner's progress, which is dropped once it is merged
//   "last"          the tag and the digest that last came down
//   "current"       the tag of the learner whom the copy's next start switches to
//   "gone"          the tags of the learners who have been signed out of the hosted site
//   ["up", tag]     what is to go to that learner, and ["sent", tag] the games that have gone

export const BASE = new URL("./", import.meta.url).href;
let opened = null;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open(`seep-copy ${BASE}`);
  request.onupgradeneeded = () => request.result.createObjectStore("items");
  return result(request);
}

// Runs `use` in one transaction. It resolves once all of that is on the disk, or else stores none of it.
export async function inStore(use) {
  opened ??= open();
  const transaction = (await opened).transaction("items", "readwrite", { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const items = transaction.objectStore("items");
  const store = {
    get: (key) => result(items.get(key)),
    all: (kind) => result(items.getAll(IDBKeyRange.bound([kind], [kind, []]))),
    put: (key, value) => items.put(value, key),
    delete: (key) => items.delete(key),
    clear: () => items.clear(),
  };
  const [value] = await Promise.all([use(store), ended]);
  return value;
}
