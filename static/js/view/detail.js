/** The one rule for detail, as web/render/detail.py has it for files. It knows no DOM. */

import { distance, holds } from "./geometry.js";

export const LEGIBLE = 10; // Pixels.
export const LABEL = 30; // Units across a node with its name.
const SMALL = 12; // The font of a dead end's name, where that is legible.
const THINNEST = 2.8; // Pixels across a thread whose colour can be told from its neighbours'.
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

/** The scale from which every name is drawn. @param {Detail} detail */
export const leastScale = ({ font, room }) => LEGIBLE / font / room;

/** @param {Detail} detail @param {number} scale */
export const isNamed = (detail, scale) => scale > 0.999 * leastScale(detail);

/** Whether only the threads that matter have their colours. @param {Detail} detail @param {Drawing["strokes"]} strokes @param {number} scale */
export const isFar = (detail, strokes, scale) =>
  sizes(detail, strokes, scale).corridor * scale < THINNEST;

/** How many times larger than in its drawing a name must be. @param {Detail} detail @param {number} scale */
export const growth = ({ font }, scale) => Math.max(LEGIBLE / font / scale, 1);

/**
 * The values of the style sheets' variables.
 * @param {Detail} detail @param {Drawing["strokes"]} strokes @param {number} scale
 * @returns {Record<string, number>}
 */
export function sizes(detail, strokes, scale) {
  const widths = Object.entries(strokes).map(([name, [units, kept, share, least]]) => [
    name,
    Math.max(units, Math.min(kept / scale, share * detail.pitch), least / scale),
  ]);
  const small = Math.max(SMALL, LEGIBLE / scale);
  return { growth: growth(detail, scale), small, ...Object.fromEntries(widths) };
}

/**
 * A spot for the label of each point in turn: on it, or else the nearest one that is free.
 * @param {Point[]} points @param {Point | undefined} walker @param {number} gap @param {Box} box
 */
export function setApart(points, walker, gap, box) {
  const taken = walker && !points.some((point) => distance(point, walker) < 1) ? [walker] : [];
  /** @param {Point} spot */
  const blocker = (spot) => taken.find((other) => distance(spot, other) < gap);
  return points.map((point) => {
    const other = blocker(point);
    const spots = other ? around(point, other, gap) : [];
    const spot = spots.find((spot) => holds(box, spot, -gap / 2) && !blocker(spot)) ?? point;
    taken.push(spot);
    return spot;
  });
}

/** @param {Point} point @param {Point} other @param {number} gap @returns {Point[]} */
function around([x, y], other, gap) {
  const angles = TURNS.map((turn) => Math.atan2(y - other[1], x - other[0]) + (turn * Math.PI) / 4);
  /** @param {number} reach @param {number} angle @returns {Point} */
  const spot = (reach, angle) => [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  return [0.6, 1.1, 2, 3].flatMap((gaps) => angles.map((angle) => spot(gaps * gap, angle)));
}
