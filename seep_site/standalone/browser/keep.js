// The hosted page "Keep Seep on this phone": it shows what applies here, and can remove the copy.

import { BASE, inStore } from "./store.js";
import { canRun } from "./support.js";
import { KEPT, sync } from "./sync.js";

function show(state) {
  for (const each of document.querySelectorAll("[data-when]"))
    each.hidden = !each.dataset.when.split(" ").includes(state);
}

document.getElementById("remove").addEventListener("click", async () => {
  localStorage.removeItem(KEPT);
  const registration = await navigator.serviceWorker.getRegistration(BASE);
  if (registration?.scope === BASE) await registration.unregister();
  for (const name of await caches.keys()) if (name === KEPT || name.includes(BASE)) await caches.delete(name);
  await inStore((store) => store.clear());
  show("offered");
});

if (canRun && localStorage.getItem(KEPT)) {
  show("kept");
  sync().then(async () => (await inStore((store) => store.all("up"))).length && show("unsent"));
} else if (canRun) show("offered");
