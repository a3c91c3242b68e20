// While the player thinks, has their earlier moves judged for the review.

const PAUSE = 1200; // ms; a quick player's next move goes first
let timer = null;

function soon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const address = document.getElementById("ahead")?.dataset.address;
    const token = document.querySelector("[name=csrfmiddlewaretoken]");
    if (address) navigator.sendBeacon(address, new URLSearchParams({ [token.name]: token.value }));
  }, PAUSE);
}

document.addEventListener("htmx:afterSettle", soon);
soon();
