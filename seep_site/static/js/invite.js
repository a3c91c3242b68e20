// More than two people need four seats, and two seats hold only two.

document.addEventListener("change", ({ target: { name, form } }) => {
  const { people, seats } = form.elements;
  if (people.value <= seats.value) return;
  if (name === "people") seats.value = "4";
  else people.value = "2";
});
