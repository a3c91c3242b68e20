// Shows a moment: see game/table/moments.py.

import { animate, lend, move, stillness, wait } from "./motion.js";
import { sound } from "./sound.js";

// How long it stays, in ms; how many petals are thrown; and how many of those are cards.
const KINDS = {
  seep: [1200, 18, 10],
  "their-seep": [900, 0, 0],
  escape: [800, 0, 0],
  win: [2200, 30, 6],
  lesson: [1400, 20, 0],
  streak: [1400, 14, 0],
};

function scatter(moment, petals, cards, ms) {
  const reach = Math.max(innerWidth, innerHeight) * 0.6;
  for (let count = 0; count < petals; count++) {
    const petal = Object.assign(document.createElement("span"), { className: count < cards ? "petal back" : "petal" });
    const [angle, far, spin] = [count * 2.4, reach * (0.9 + Math.random() / 2), 900 * (Math.random() - 0.5)];
    const end = `translate(${Math.cos(angle) * far}px, ${Math.sin(angle) * far + 60}px) rotate(${spin}deg)`;
    moment.prepend(petal);
    animate(petal, { transform: ["scale(0.8)", end] }, ms, { easing: "linear", delay: count * 15 });
  }
}

export async function celebrate(template) {
  const moment = lend(document.body, template.cloneNode(true));
  const [flower, word] = moment.children;
  const [ms, petals, cards] = KINDS[moment.dataset.kind];
  sound(moment.dataset.kind);
  if (!stillness.matches) scatter(moment, petals, cards, ms + 300);
  move(flower, { transform: ["scale(0) rotate(-90deg)", "none"] }, 450, { easing: "cubic-bezier(0.2, 1.3, 0.5, 1)" });
  move(word, { transform: ["scale(3)", "scale(0.9)", "none"] }, 350);
  await move(moment, { opacity: [0, 1] }, 150);
  await wait(ms);
  await move(moment, { opacity: [1, 0] }, 200);
  moment.remove();
}
