// The Share button sends the link, or with `data-share="text"` the words, in the field beside it.
// If the browser refuses, it copies the link,
// and if that is refused too, it selects the link and asks the visitor to copy it. A Print button prints.

function showButtons() {
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = false;
}

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy"); // the clipboard API is refused, or missing without HTTPS
  }
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (!target.matches("[data-share]")) return;
  const field = target.parentElement.querySelector("input, textarea");
  const advice = target.parentElement.querySelector(".note");
  let closed = false;
  advice.hidden = true;
  try {
    return await navigator.share({ [target.dataset.share || "url"]: field.value });
  } catch ({ name }) {
    if (name === "InvalidStateError") return; // a second tap, while the share sheet is opening
    closed = name === "AbortError"; // by the visitor, or because no app can take a link
  }
  if (!closed && (await copy(field))) {
    target.textContent = target.dataset.done;
  } else {
    field.select();
    advice.hidden = false;
  }
  document.getElementById("announcer").textContent = (advice.hidden ? target : advice).textContent;
});
document.addEventListener("table:updated", showButtons);
showButtons();
