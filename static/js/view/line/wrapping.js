/** The line wrapped like text, as web/puzzles/maze/views/line.py has it for files. It knows no DOM. */

import { distance } from "../geometry.js";

export const STRIDE = 32; // From one position to the next.
export const ARC = 74; // The height that arcs approach, over a single row.
export const MARGIN = 16;

/**
 * The position at which each row begins, and the last one. Rows break at walls. Only a segment
 * that is longer than a row breaks at a corridor.
 * @param {number[]} walls @param {number} columns an even number
 */
export function rowStarts(walls, columns) {
  const [starts, last] = [[0], walls[walls.length - 1]];
  for (let start = 0, beyond = 0; start + columns < last; starts.push(start)) {
    while (walls[beyond] <= start + columns) beyond++;
    const fits = walls[beyond] - walls[beyond - 1] <= columns && walls[beyond - 1] > start;
    start = fits ? walls[beyond - 1] : start + columns;
  }
  return [...starts, last];
}

/** All of the rows. @param {number[]} starts @param {number} row its height @returns {Box} */
export function boxOf(starts, row) {
  const [top, bottom] = starts.length > 2 ? [row * 0.75, row * 0.55] : [ARC + 20, 60];
  const columns = Math.max(...starts.slice(1).map((end, index) => end - starts[index]));
  return [-MARGIN, -top, columns * STRIDE + 2 * MARGIN, top + (starts.length - 2) * row + bottom];
}

/** @param {number[]} starts @param {number} row its height @param {number} at @returns {Point} */
export function pointAt(starts, row, at) {
  let number = 0;
  while (number + 2 < starts.length && starts[number + 1] <= at) number++;
  return [(at - starts[number]) * STRIDE, number * row];
}

/** An arch from a warp to its twin. @param {Point} start @param {Point} end @param {number} highest */
export function arc(start, end, highest) {
  if (start[1] !== end[1]) return betweenRows(start, end);
  const height = highest * (1 - 1 / (1 + Math.log2(distance(start, end) / STRIDE) ** 2 / 5));
  const across = end[0] - start[0];
  const reach = Math.sign(across) * Math.min(Math.abs(across) / 2, 6 * STRIDE);
  const turns = Array.from({ length: 9 }, (_, step) => (step * Math.PI) / 16);
  const rise = [
    [0, 0],
    ...turns.map((t) => [reach * (1 - Math.cos(t)), -14 - height * Math.sin(t)]),
  ];
  const up = rise.map(([x, y]) => [start[0] + x, start[1] + y]);
  return /** @type {Point[]} */ ([
    ...up,
    ...rise.reverse().map(([x, y]) => [end[0] - x, end[1] + y]),
  ]);
}

/** A cubic curve that leaves each row upright. @param {Point} start @param {Point} end @returns {Point[]} */
function betweenRows([x, y], end) {
  const pull = Math.max(Math.min(end[1] - y, 2 * STRIDE), -2 * STRIDE);
  return Array.from({ length: 21 }, (_, step) => step / 20).map((t) => {
    const [along, bend] = [t * t * (3 - 2 * t), 3 * t * (1 - t) * (1 - 2 * t)];
    return [x + (end[0] - x) * along, y + (end[1] - y) * along + pull * bend];
  });
}
