// Turns notices on and off: see templates/notices/switch.html. Permission is asked for only on a tap.

const root = document.documentElement;
const canPush = "PushManager" in window && "serviceWorker" in navigator;
// Only Safari on an iPhone or an iPad has `standalone`, and it is false outside the home screen.
const needsHomeScreen = !canPush && navigator.standalone === false;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const theForm = () => document.querySelector("[data-notices]");
let state = "";

async function post(fields) {
  const body = new URLSearchParams(new FormData(theForm()));
  body.delete("form_key"); // which would make the server take these requests for one form sent twice
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const response = await fetch(theForm().getAttribute("action"), { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

function store(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return post({ action: "on", endpoint, ...keys });
}

async function subscribe() {
  await navigator.serviceWorker.register(root.dataset.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: await post({ action: "key" }) };
  return pushManager.subscribe(options).catch(async (error) => {
    // The browser keeps a subscription that was made with an earlier key, and then refuses a new one.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

async function turnOn() {
  const permission = await Notification.requestPermission();
  if (permission === "default") return "off";
  if (permission === "denied") return "denied";
  return subscribe()
    .then(store)
    .then(
      () => "on",
      () => "failed",
    );
}

function show() {
  const onItsPage = document.querySelector("[data-when]");
  const canTurnOn = ["off", "failed"].includes(state);
  for (const each of document.querySelectorAll("[data-turn=on]")) each.hidden = !canTurnOn;
  for (const each of document.querySelectorAll("[data-turn=off]")) each.hidden = state !== "on";
  for (const each of document.querySelectorAll("[data-steps]")) each.hidden = state !== "iphone";
  if (onItsPage) for (const each of document.querySelectorAll("[data-when]")) each.hidden = each.dataset.when !== state;
}

// The site needs to know when the endpoint, the reader's language or their time zone has changed.
async function stateNow() {
  if (!canPush) return needsHomeScreen ? "iphone" : "unable";
  if (Notification.permission === "denied") return "denied";
  const stored = theForm().dataset;
  const registration = stored.endpoint && (await navigator.serviceWorker.getRegistration());
  const subscription = registration && (await registration.pushManager.getSubscription());
  if (!subscription) return "off";
  const isSame = stored.endpoint === subscription.endpoint && stored.language === root.lang && stored.zone === zone;
  if (!isSame) store(subscription).catch(() => {});
  return "on";
}

document.addEventListener("click", async (event) => {
  const turn = event.target.closest("[data-turn]")?.dataset.turn;
  if (!turn) return;
  event.preventDefault();
  // The browser's own subscription is kept, since another learner on this device may be using it.
  state =
    turn === "on"
      ? await turnOn()
      : await post({ action: "off" }).then(
          () => "off",
          () => "on",
        );
  if (["denied", "failed"].includes(state) && !document.querySelector("[data-when]"))
    location.assign(`${theForm().getAttribute("action")}#${state}`);
  show();
});
document.addEventListener("table:updated", show);
state = theForm() ? await stateNow() : "";
if (state === "off" && location.hash === "#failed") state = "failed";
show();
