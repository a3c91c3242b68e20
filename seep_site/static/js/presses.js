// htmx drops a press that comes while a slow bot is thinking. One in the menu is made again after it.

let dropped = null;
document.addEventListener("submit", ({ submitter }) => {
  if (document.querySelector("#their-move.htmx-request") && submitter?.closest(".over")) dropped = submitter.id;
}, true);
document.addEventListener("htmx:afterSettle", () => {
  const button = document.getElementById(dropped);
  dropped = null;
  if (button) setTimeout(() => button.form.requestSubmit(button));
});
