// Draws a won baazi, or a path's card, as a picture, and sends it on. It is drawn here because the page has the fonts.

const canvas = document.querySelector("#picture canvas");
const link = document.getElementById("send-picture");
const pen = canvas.getContext("2d");
const { name, title, margin, against, pattern } = canvas.dataset;
const SIDE = canvas.width;
const BORDER = 60;
const CARDS = [
  ["10", "♦", "#c01c28"],
  ["A", "♠", "#1d1d24"],
  ["K", "♠", "#1d1d24"],
  ["Q", "♥", "#c01c28"],
  ["9", "♠", "#1d1d24"],
];
const family = getComputedStyle(document.querySelector("h1")).fontFamily;
const font = (size) => `700 ${size}px ${family}`;

function drawTable(phulkari) {
  const felt = pen.createRadialGradient(SIDE / 2, SIDE / 2, 100, SIDE / 2, SIDE / 2, SIDE * 0.75);
  felt.addColorStop(0, "#1a7153");
  felt.addColorStop(1, "#0b3d2c");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, SIDE, SIDE);
  for (let x = 0; x < SIDE; x += 2 * BORDER) {
    for (const y of [0, SIDE - BORDER]) pen.drawImage(phulkari, x, y, 2 * BORDER, BORDER);
  }
}

function drawCard([rank, suit, colour], index) {
  pen.save();
  pen.translate(SIDE / 2, 1050);
  pen.rotate((index - 2) * 0.2);
  pen.fillStyle = "#fffdf8";
  pen.shadowColor = "#0008";
  pen.shadowBlur = 14;
  pen.fill(new Path2D("M-64-810h128q16 0 16 16v192q0 16-16 16h-128q-16 0-16-16v-192q0-16 16-16"));
  pen.shadowBlur = 0;
  pen.fillStyle = colour;
  pen.font = font(72);
  pen.fillText(rank, -34, -758);
  pen.font = "110px sans-serif";
  pen.fillText(`${suit}\ufe0e`, 0, -665); // the selector keeps a phone from drawing an emoji
  pen.restore();
}

// Write in the largest type, up to `size`, in which the words fit on that many lines.
function write(text, y, size, colour, rows = 1) {
  pen.font = font(size);
  const room = SIDE - 2 * BORDER;
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (lines.at(-1) && pen.measureText(longer).width > room) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  if (lines.length > rows || lines.some((line) => pen.measureText(line).width > room)) {
    return write(text, y, size * 0.92, colour, rows);
  }
  pen.fillStyle = colour;
  for (const [row, line] of lines.entries())
    pen.fillText(line, SIDE / 2, y + (row - (lines.length - 1) / 2) * size * 1.2);
}

async function draw() {
  const phulkari = Object.assign(new Image(), { src: pattern });
  await Promise.all([phulkari.decode(), document.fonts.load(font(72), `${name} ${title} 10`)]);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", direction: document.dir });
  drawTable(phulkari);
  CARDS.forEach(drawCard);
  write(name, 150, 100, "#fffdf8");
  write(title, 680, 108, "#ffcf5c", 2);
  write(margin, 860, 60, "#fffdf8");
  write(against, 950, 46, "#d5ecdf");
  return new Promise((resolve) => canvas.toBlob(resolve));
}

// The file is made beforehand, since a browser lets a page share only straight after a tap.
const files = [new File([await draw()], link.download, { type: "image/png" })];
link.href = URL.createObjectURL(files[0]);
link.addEventListener("click", (event) => {
  if (navigator.canShare?.({ files })) {
    event.preventDefault();
    navigator.share({ files }).catch(() => {}); // the visitor has closed the share sheet
  } else {
    link.nextElementSibling.hidden = false;
  }
});
document.getElementById("picture").hidden = false;
