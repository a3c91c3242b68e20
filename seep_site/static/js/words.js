// In English, a tap on a table word shows what it means and how it is said, without leaving the page.

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

document.addEventListener("click", (event) => {
  const word = event.target.closest("a.word");
  if (!word || !window.HTMLDialogElement) return;
  event.preventDefault();
  const dialog = made("dialog", { className: "panel", onclose: () => dialog.remove(), onclick: () => dialog.close() });
  dialog.setAttribute("aria-label", word.textContent);
  dialog.append(
    made("h2", { textContent: word.textContent }),
    made("p", { textContent: word.title }),
    made("p", { textContent: `Say it: ${word.dataset.said}.` }),
    made("button", { className: "button", textContent: "Close" }),
  );
  document.body.append(dialog);
  dialog.showModal();
});
