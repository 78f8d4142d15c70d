/** Points and polylines. Asking the browser about a path would make it lay out the page each time. */

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The coordinates of a track's corners, or of any other part's one point. @param {Element} part */
export const numbersOf = (part) =>
  (part.getAttribute("transform") ?? part.getAttribute("d"))?.match(/-?[\d.]+/g) ?? [];

/** @param {Element} part */
export function pointsOf(part) {
  const numbers = numbersOf(part);
  /** @type {Point[]} */ const points = [];
  for (let at = 0; at < numbers.length; at += 2) points.push([+numbers[at], +numbers[at + 1]]);
  return points;
}

/** The point at a share of a polyline's length. @param {Point[]} points @param {number} share */
export function along(points, share) {
  const lengths = points.slice(1).map((point, index) => distance(points[index], point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [index, length] of lengths.entries()) {
    if (length && left <= length) return between(points[index], points[index + 1], left / length);
    left -= length;
  }
  return points[points.length - 1];
}
