/** Threads that lift out of one view, take the shape that they have in another, and drop into it. */

import { animate, clamp, ease } from "../dom.js";
import { along, between, pointsOf } from "./geometry.js";
import { unpack } from "./view.js";

export const FLIGHT = 1900; // Milliseconds.
const SAMPLES = 24; // Points of each track.
const LIFT = 14;
const MOST_FLYING = 400;

/** @typedef {import("./view.js").View} View */
/** @typedef {{path: SVGPathElement, from: Point[], to: Point[]}} Piece */

/**
 * @param {Map<string, View>} views
 * @param {NonNullable<Frame["flights"]>} flights
 * @param {number} milliseconds
 * @returns {() => void} lands them at once
 */
export function fly(views, flights, milliseconds) {
  const sky = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const threads = flights.flatMap(([keys, from, to]) => {
    const [source, target, all] = [views.get(from), views.get(to), unpack(keys)];
    if (!source || !target) return [];
    const some = all.filter((_, index) => index % Math.ceil(all.length / MOST_FLYING) === 0);
    return some.map((key) => ({ source, target, pieces: piecesOf(key, source, target) }));
  });
  sky.append(...threads.flatMap(({ pieces }) => pieces.map(({ path }) => path)));
  sky.classList.add("flights");
  sky.ariaHidden = "true";
  document.body.append(sky);
  document.body.classList.add("flying");
  function land() {
    if (sky.isConnected) document.body.classList.remove("flying");
    sky.remove();
  }
  const stop = animate(
    milliseconds,
    (share) => {
      if (share === 1) return land();
      // The cameras may be panning, so ask each time where the views are.
      const screens = new Map([...views.values()].map((view) => [view, view.svg.getScreenCTM()]));
      for (const { source, target, pieces } of threads) {
        const [start, end] = [screens.get(source), screens.get(target)];
        if (start && end) drawThread(pieces, start, end, share);
      }
    },
    (time) => time,
  );
  return () => {
    stop();
    land();
  };
}

/** @param {string} key @param {View} source @param {View} target @returns {Piece[]} */
function piecesOf(key, source, target) {
  return source.parts(key).flatMap((track) => {
    const landing = target.track(track.dataset.track ?? "");
    if (!landing || !(track instanceof SVGPathElement)) return [];
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", track.getAttribute("class") ?? "");
    if (track.matches("[data-mark~=plain]")) path.dataset.mark = "aloft";
    return [{ path, from: sampled(track), to: sampled(landing) }];
  });
}

/** @param {SVGElement} track @returns {Point[]} */
function sampled(track) {
  const points = pointsOf(track);
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => along(points, sample / SAMPLES));
}

/** @param {Piece[]} pieces @param {DOMMatrix} start @param {DOMMatrix} end @param {number} share */
function drawThread(pieces, start, end, share) {
  /** @param {number} from @param {number} to */
  const phase = (from, to) => ease(clamp((share - from) / (to - from), 0, 1));
  const [straighten, drop] = [phase(0.15, 0.6), phase(0.6, 1)];
  const lift = LIFT * phase(0, 0.15) * (1 - drop);
  const olds = pieces.map(({ from }) => onScreen(from, start));
  const news = pieces.map(({ to }) => onScreen(to, end));
  const [[x0, y0], [x1, y1]] = [middle(olds.flat()), middle(news.flat())];
  // Straightening alone would carry it all the way, so take that much off until it drops.
  const [dx, dy] = [(x1 - x0) * (drop - straighten), (y1 - y0) * (drop - straighten) - lift];
  pieces.forEach(({ path }, index) => {
    const points = olds[index].map((old, sample) => between(old, news[index][sample], straighten));
    path.setAttribute("d", `M${points.map(([x, y]) => `${x + dx},${y + dy}`).join(" ")}`);
    path.style.strokeWidth = `${7.5 * (start.a + (end.a - start.a) * straighten) + lift / 5}`;
  });
}

/** @param {Point[]} points @param {DOMMatrix} matrix @returns {Point[]} */
const onScreen = (points, { a, d, e, f }) => points.map(([x, y]) => [a * x + e, d * y + f]);

/** @param {Point[]} points */
const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
