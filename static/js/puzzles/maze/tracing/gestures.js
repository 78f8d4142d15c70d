/** What a pointer and the keys do on a picture. Points are shares of its width and height. */

import { clamp, find, on } from "../../../dom.js";

/** @type {Record<string, number[]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 7; // Pixels between a stroke's points. A pointer that moves less has clicked.

/** @param {MouseEvent} event */
export function pointOf({ clientX, clientY }) {
  const { x, y, width, height } = find("#tracing-picture", SVGElement).getBoundingClientRect();
  const shares = [(clientX - x) / width, (clientY - y) / height];
  return shares.map((share) => Number(clamp(share, 0, 1).toFixed(4)));
}

/**
 * @param {(index: number, move: (corner: number[]) => number[]) => void} onMove
 * @param {(delay: number) => void} onRest with the milliseconds in which more may come
 */
export function bindHandles(onMove, onRest) {
  on("pointerdown", ".handle", (handle, event) => handle.setPointerCapture(event.pointerId));
  on("pointermove", ".handle", (handle, event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    onMove(Number(handle.dataset.corner), () => pointOf(event));
  });
  on("lostpointercapture", ".handle", () => onRest(0));
  on("keydown", ".handle", (handle, event) => {
    const nudge = NUDGES[event.key];
    if (!nudge) return;
    event.preventDefault();
    onMove(Number(handle.dataset.corner), ([x, y]) => [x + nudge[0] / 100, y + nudge[1] / 100]);
    onRest(700);
  });
}

/**
 * A second finger gives the stroke up, since two move the picture.
 * @param {() => boolean} isWanted
 * @param {(points: number[][], isDone: boolean) => void} onStroke
 */
export function bindStrokes(isWanted, onStroke) {
  const picture = find("#tracing-picture", SVGElement);
  /** @type {number[][]} */ let points = [];
  /** @type {PointerEvent | null} that of the last point */ let last = null;

  /** @param {number[][]} stroke */
  function end(stroke) {
    if (last) onStroke(stroke, true);
    last = null;
  }

  picture.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return end([]);
    if (event.button || !isWanted()) return;
    picture.setPointerCapture(event.pointerId);
    [points, last] = [[pointOf(event)], event];
  });
  picture.addEventListener("pointermove", (event) => {
    if (!last || Math.hypot(event.x - last.x, event.y - last.y) < STEP) return;
    [points, last] = [[...points, pointOf(event)], event];
    onStroke(points, false);
  });
  picture.addEventListener("pointerup", (event) => {
    end(points.length > 1 ? simplified([...points, pointOf(event)]) : points);
  });
  picture.addEventListener("pointercancel", () => end([]));
}

/**
 * Without the points that hardly bend it, by Douglas and Peucker: all strokes travel in one address.
 * @param {number[][]} points @returns {number[][]}
 */
function simplified(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const [dx, dy] = [last[0] - first[0], last[1] - first[1]];
  const offs = points.map((point) => {
    const [x, y] = [point[0] - first[0], point[1] - first[1]];
    const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    return Math.hypot(x - along * dx, y - along * dy);
  });
  const far = offs.indexOf(Math.max(...offs));
  if (offs[far] < 0.0015) return [first, last];
  return [...simplified(points.slice(0, far + 1)), ...simplified(points.slice(far)).slice(1)];
}
