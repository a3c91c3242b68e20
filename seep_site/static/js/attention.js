// For a player who knows Seep: the phone vibrates when their turn comes, and its screen stays on.

const LONGEST_WAIT = 10 * 60 * 1000; // ms without a move or a tap, after which the screen may sleep
const PULSES = [120, 80, 120];
const isWanted = () => Boolean(document.querySelector("#table.large.in-play"));
const isYourTurn = () => Boolean(document.querySelector("[data-your-turn]"));
let [lock, sleepTimer, vibrationTimer, wasYourTurn] = [null, null, null, isYourTurn()];

async function letSleep() {
  const held = lock;
  lock = null;
  (await held)?.release();
}

function keepAwake() {
  if (!isWanted() || document.hidden) return letSleep();
  lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = null)); // refused on a low battery
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(letSleep, LONGEST_WAIT);
}

// The turn has not come while the other players' moves are still being shown.
function vibrateSoon() {
  vibrationTimer = setTimeout(() => {
    if (document.querySelector(".showing")) vibrateSoon();
    else navigator.vibrate?.(PULSES);
  }, 200);
}

document.addEventListener("table:updated", () => {
  const othersMoved = Number(document.getElementById("round")?.dataset.new) > 1;
  if (isWanted() && isYourTurn() && (othersMoved || !wasYourTurn)) {
    clearTimeout(vibrationTimer);
    vibrateSoon();
  }
  wasYourTurn = isYourTurn();
  keepAwake();
});
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, keepAwake);
keepAwake();
