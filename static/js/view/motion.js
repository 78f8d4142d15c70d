/** Where things are between two frames. web/exports/films/motion.py does the same for GIFs. */

import { clamp } from "../dom.js";
import { along, between, distance } from "./geometry.js";

export const STEP = 170; // Milliseconds for a token to cover one track,
export const JUMP = 480; // and a warp's arc,
export const FLIGHT = 1900; // and for threads to fly.
export const MAX_TURNS = 4; // A flight of many threads takes so many times as long as each one's.
export const LIFT = 14;
export const MAX_FLYING = 400;

/** @typedef {{time: number, points: Point[], start: number, end: number}} Leg */

/** Goes from 0 to 1 between two shares, slowly at both ends. @param {number} share */
export function ease(share, start = 0, end = 1) {
  const time = clamp((share - start) / (end - start), 0, 1);
  return time * time * (3 - 2 * time);
}

/**
 * A token's way along those tracks that its view has, or else straight, or over the ceiling.
 * @param {NonNullable<Frame["via"]>} via @param {(key: string) => Point[] | undefined} track
 * @param {Point} from @param {Point} to @param {number} [ceiling]
 * @param {string[]} [jumps] what the keys begin with of tracks that are leapt
 * @returns {Leg[]}
 */
export function way(via, track, from, to, ceiling, jumps = []) {
  const legs = via.flatMap(([key, start, end]) => {
    const points = track(key);
    const time = jumps.some((prefix) => key.startsWith(prefix)) ? JUMP : STEP;
    return points ? [{ time, points, start, end }] : [];
  });
  if (legs.length) return legs;
  const direct = typeof ceiling !== "number" || from[0] === to[0];
  /** @type {Point[]} */
  const stops = direct ? [from, to] : [from, [from[0], ceiling], [to[0], ceiling], to];
  const time = direct ? STEP : STEP * 0.7;
  return stops.slice(1).map((stop, i) => ({ time, points: [stops[i], stop], start: 0, end: 1 }));
}

/**
 * The same way, with the stop on each of these tracks at another share than the half.
 * @param {NonNullable<Frame["via"]>} via @param {Record<string, number>} middles @returns {typeof via}
 */
export function toMiddles(via, middles) {
  /** @param {string} key @param {number} share */
  const moved = (key, share) => (share === 0.5 ? (middles[key] ?? share) : share);
  return via.map(([key, start, end]) => [key, moved(key, start), moved(key, end)]);
}

/** @param {Leg[]} legs */
export const duration = (legs) => legs.reduce((sum, leg) => sum + leg.time, 0);

/** @param {Leg[]} legs @param {number} share of their whole time @returns {Point} */
export function pointOn(legs, share) {
  let left = share * duration(legs);
  for (const { time, points, start, end } of legs) {
    if (left <= time) return along(points, start + ((end - start) * left) / time);
    left -= time;
  }
  return pointOn(legs.slice(-1), 1);
}

/** As many threads as may fly, evenly spread. @template T @param {T[]} all */
export const thinned = (all) => all.filter((_, i) => i % Math.ceil(all.length / MAX_FLYING) === 0);

/** A thread's share of its own flight. They leave in turn. @param {number} share @param {number} index @param {number} count */
export function turn(share, index, count) {
  const turns = Math.min((count + 1) / 2, MAX_TURNS);
  return clamp(share * turns - (index / Math.max(count - 1, 1)) * (turns - 1), 0, 1);
}

/** The share of a polyline's length at each of its corners. @param {Point[]} points */
export function cornerShares(points) {
  const lengths = [0];
  for (const [i, point] of points.slice(1).entries()) {
    lengths.push(lengths[i] + distance(points[i], point));
  }
  return lengths.map((length) => length / (lengths[lengths.length - 1] || 1));
}

/** Two polylines, each with a point wherever either has a corner. @param {Point[]} old @param {Point[]} anew */
export function paired(old, anew) {
  const shares = [...new Set([old, anew].flatMap(cornerShares))].sort((a, b) => a - b);
  return [old, anew].map((points) => shares.map((share) => along(points, share)));
}

/**
 * A thread lifts, and takes its new shape on the way to its place. Gives its tracks and their width.
 * @param {Point[][]} olds @param {Point[][]} news @param {number[]} widths in the two views
 * @param {number} share @returns {[Point[][], number]}
 */
export function aloft(olds, news, [oldWidth, newWidth], share) {
  const [straighten, drop] = [ease(share, 0.1, 0.8), ease(share, 0.15, 1)];
  const lift = LIFT * ease(share, 0, 0.2) * (1 - drop);
  const [[x0, y0], [x1, y1]] = [middle(olds.flat()), middle(news.flat())];
  // Straightening alone would carry it all the way, so take that much off until it drops.
  const [dx, dy] = [(x1 - x0) * (drop - straighten), (y1 - y0) * (drop - straighten) - lift];
  const shapes = olds.map((old, i) =>
    old.map((point, j) => between(point, news[i][j], straighten)),
  );
  const width = oldWidth + (newWidth - oldWidth) * drop + lift / 10;
  return [shapes.map((shape) => shape.map(([x, y]) => [x + dx, y + dy])), width];
}

/** @param {Point[]} points */
const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
