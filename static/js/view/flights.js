/** Threads that lift out of one view, take the shape that they have in another, and drop into it. */

import { animate } from "./animation.js";
import { pathOf, pointsOf, svgElement } from "./geometry.js";
import { aloft, sampled, thinned } from "./motion.js";
import { unpack } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {{path: SVGElement, from: Point[], to: Point[]}} Piece */

/**
 * @param {Map<string, View>} views
 * @param {NonNullable<Frame["flights"]>} flights
 * @param {number} milliseconds
 * @returns {() => void} lands them at once
 */
export function fly(views, flights, milliseconds) {
  const sky = svgElement("svg", { class: "flights", "aria-hidden": "true" });
  const groups = flights.flatMap(([keys, from, to]) => {
    const [source, target] = [views.get(from), views.get(to)];
    if (!source || !target) return [];
    const threads = thinned(unpack(keys)).map((key) => piecesOf(key, source, target));
    sky.append(...threads.flat().map(({ path }) => path));
    return [{ source, target, threads }];
  });
  document.body.append(sky);
  document.body.classList.add("flying");
  function land() {
    if (sky.isConnected) document.body.classList.remove("flying");
    sky.remove();
  }
  /** The cameras may be panning, so ask each time where the views are. @param {number} share */
  function draw(share) {
    if (share === 1) return land();
    const screens = new Map([...views.values()].map((view) => [view, view.svg.getScreenCTM()]));
    for (const { source, target, threads } of groups) {
      const [start, end] = [screens.get(source), screens.get(target)];
      if (start && end) for (const pieces of threads) drawThread(pieces, start, end, share);
    }
  }
  const stop = animate(milliseconds, draw, (time) => time);
  return () => {
    stop();
    land();
  };
}

/** @param {string} key @param {View} source @param {View} target @returns {Piece[]} */
function piecesOf(key, source, target) {
  return source.parts(key).flatMap((track) => {
    const landing = target.track(track.dataset.part?.split(" ")[0] ?? "");
    if (!landing || !(track instanceof SVGPathElement)) return [];
    const path = svgElement("path", { class: track.getAttribute("class") ?? "" });
    if (track.matches("[data-mark~=plain]")) path.dataset.mark = "aloft";
    return [{ path, from: sampled(pointsOf(track)), to: sampled(landing) }];
  });
}

/** @param {Piece[]} pieces @param {DOMMatrix} start @param {DOMMatrix} end @param {number} share */
function drawThread(pieces, start, end, share) {
  const olds = pieces.map(({ from }) => onScreen(from, start));
  const news = pieces.map(({ to }) => onScreen(to, end));
  const [shapes, width] = aloft(olds, news, [start.a, end.a], share);
  for (const [index, { path }] of pieces.entries()) {
    path.setAttribute("d", pathOf(shapes[index]));
    path.style.strokeWidth = `${width}`;
  }
}

/** @param {Point[]} points @param {DOMMatrix} matrix @returns {Point[]} */
const onScreen = (points, { a, d, e, f }) => points.map(([x, y]) => [a * x + e, d * y + f]);
