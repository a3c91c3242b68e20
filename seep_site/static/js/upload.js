// A file that is too large is refused before it is sent over a slow connection.

for (const input of document.querySelectorAll("[data-largest]")) {
  input.addEventListener("change", () => {
    const tooLarge = input.files[0]?.size > Number(input.dataset.largest);
    input.setCustomValidity(tooLarge ? input.dataset.refusal : "");
    input.reportValidity();
  });
}
