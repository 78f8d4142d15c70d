/** Points and polylines. Asking the browser about a path would make it lay out the page each time. */

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** @param {Box} box @param {Point} point @param {number} margin */
export const holds = ([left, top, width, height], [x, y], margin) =>
  Math.max(left - x, x - left - width, top - y, y - top - height) <= margin;

/** SVG path data. @param {Point[]} points */
export const pathOf = (points) => `M${points.join(" ")}`;

/** The corners of a track, or the one point of any other part. @param {Element} part @returns {Point[]} */
export function pointsOf(part) {
  const dot = part.hasAttribute("data-node") && part.firstElementChild;
  if (dot) return [[Number(dot.getAttribute("cx")), Number(dot.getAttribute("cy"))]];
  const written = part.getAttribute("transform") ?? part.getAttribute("d");
  const numbers = written?.match(/-?[\d.]+(e-\d+)?/g) ?? [];
  /** @type {Point[]} */ const points = [];
  for (let at = 0; at < numbers.length; at += 2) points.push([+numbers[at], +numbers[at + 1]]);
  return points;
}

/** @param {Element} node @param {Point} point */
export function moveNode(node, [x, y]) {
  node.firstElementChild?.setAttribute("cx", `${x}`);
  node.firstElementChild?.setAttribute("cy", `${y}`);
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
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

/** On a path, and pointing its way: a barb, the tip and the other barb. @param {Point[]} points @returns {Point[]} */
export function arrowhead(points, size = 1, share = 0.5) {
  const [before, [x, y], after] = [-0.01, 0, 0.01].map((by) => along(points, share + by));
  const [dx, dy] = [0, 1].map((n) => (after[n] - before[n]) / (distance(before, after) || 1));
  return [6, 0, -6].map((aside) => {
    const ahead = aside ? -5 : 5;
    return [x + size * (dx * ahead - dy * aside), y + size * (dy * ahead + dx * aside)];
  });
}
