/** Shows a reading in the dialog: the picture, what lies over it, its controls and its words. */

import { clamp, find, write } from "../../../dom.js";

const ERASER = 0.7; // In corridors, as in web/maze/picture_reading/result.py.
const MEND_GRID = `Click a wall to remove it, or a gap to build one. \
If the grid is off, drag the corners or correct the columns and rows.`;
const MEND_FLOOR = "A red thread should run down each corridor.";
const FIND = "If it is on a square grid, drag the four handles to its corners.";

/** @param {import("./reading.js").Reading} reading @param {boolean} [isBusy] */
export function paint(reading, isBusy = false) {
  const dialog = find("#tracing", HTMLDialogElement);
  const { image, corners, isSquare, edits } = reading;
  const { width, height, src } = image;
  const overlay = isSquare && !isBusy ? reading.overlay : reading.lastOverlay;
  for (const svg of document.querySelectorAll(".overlaid")) {
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  const picture = find("#overlay image", SVGElement);
  for (const [name, value] of Object.entries({ width, height, href: src })) {
    if (picture.getAttribute(name) !== `${value}`) picture.setAttribute(name, `${value}`);
  }
  picture.style.imageRendering = src.includes("/png") && width < 400 ? "pixelated" : "auto";

  const written = (/** @type {number[]} */ [x, y]) =>
    `${(x * width).toFixed(2)} ${(y * height).toFixed(2)}`;
  const d = (/** @type {number[][][]} */ lines) =>
    lines.map((line) => `M${line.map(written).join(" ")}`).join("");
  /** @type {Shapes} */
  const bare = isSquare ? { outline: [[...corners, corners[0]]] } : {};
  const shapes = overlay?.shapes(width / height) ?? bare;
  for (const path of document.querySelectorAll("#overlay > path")) {
    path.setAttribute("d", d(shapes[path.classList[0]] ?? []));
  }
  const corridor = overlay?.corridor ?? 0.03;
  find("#strokes", SVGElement).innerHTML = (isSquare ? [] : edits)
    .flatMap(({ stroke }) => stroke ?? [])
    .map(({ points, wall }) => {
      const [kind, thickness] = wall ? ["drawn", 0.2] : ["erased", ERASER];
      return `<path class="${kind}" stroke-width="${thickness * corridor * width}" d="${d([points])}"/>`;
    })
    .join("");
  for (const [index, [x, y]] of corners.entries()) {
    const { style } = find(`[data-corner="${index}"]`, HTMLElement);
    Object.assign(style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }

  dialog.style.setProperty("--ratio", `${width / height}`);
  dialog.style.setProperty("--stroke", `${clamp(50 * corridor, 0.5, 2.5)}px`);
  dialog.ariaBusy = `${isBusy}`;
  find("#tracing-square", HTMLInputElement).checked = isSquare;
  const undoable = isSquare ? reading.overlay && reading.mends : edits;
  find("#tracing-undo", HTMLButtonElement).disabled = !undoable?.length;
  say(isBusy ? "Reading the picture again…" : words(reading), Boolean(reading.overlay));
}

/** @param {string} text @param {boolean} [isUsable] whether there is a maze to use */
export function say(text, isUsable = false) {
  write(find("#tracing-words", HTMLElement), text);
  find("#tracing-use", HTMLButtonElement).disabled = !isUsable;
}

/** @param {import("./reading.js").Reading} reading */
function words({ review: { refusal }, overlay, isSquare, isStale }) {
  if (overlay) return [...overlay.doubts, isSquare ? MEND_GRID : MEND_FLOOR].join(" ");
  if (isStale) return "Put each handle on a corner of the maze.";
  return isSquare && refusal.startsWith("No maze was") ? `${refusal} ${FIND}` : refusal;
}
