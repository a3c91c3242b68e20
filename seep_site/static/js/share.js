// The Share button sends the link in the field beside it, or else copies it.

function showButtons() {
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = false;
}

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-share]")) return;
  const field = target.parentElement.querySelector("input");
  if (navigator.share) return navigator.share({ url: field.value }).catch(() => {}); // or cancelled
  field.select();
  // The clipboard API is missing without HTTPS, as on a home network.
  await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy"));
  target.textContent = target.dataset.done;
});
document.addEventListener("htmx:afterSettle", showButtons);
showButtons();
