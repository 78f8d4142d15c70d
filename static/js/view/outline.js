/**
 * A large maze's views come in brief, with the outline of its line. This works out the rest, which
 * templates/puzzles/maze/parts.svg writes for a small one.
 */

import { along, pointsOf } from "./geometry.js";

/** For each position, the number of its segment; -1 at a wall. @param {number[]} walls */
export function segmentsOf(walls) {
  const segments = new Int32Array(walls[walls.length - 1] + 1).fill(-1);
  for (let n = 1; n < walls.length; n++) segments.fill(n - 1, walls[n - 1] + 1, walls[n]);
  return segments;
}

/** The open lattice points, in the order in which corridors are drawn. @param {Int32Array} segments */
export const corridorsOf = (segments) =>
  [...segments.keys()].filter((at) => at % 2 === 0 && segments[at] >= 0);

/**
 * Gives each part its ids.
 * @param {SVGSVGElement} svg @param {Outline} outline @param {Element[]} nodes
 * @param {boolean} isLine whose nodes are its stops, in order
 */
export function addIds(svg, { walls, ids }, nodes, isLine) {
  const segments = segmentsOf(walls);
  const paths = svg.querySelectorAll(".corridor");
  for (const [index, at] of corridorsOf(segments).entries()) {
    const segment = segments[at];
    const keys = `${ids.corridor}${at} ${ids.segment}${segment} ${ids.own}${segment}`;
    paths[index].setAttribute("data-part", keys);
  }
  for (const [index, node] of nodes.entries()) {
    const kind = node.getAttribute("class")?.includes(" end") ? ids.ends : ids.junctions;
    const own = isLine ? ` ${ids.own}${segments[2 * index + 1]}` : "";
    node.setAttribute("data-part", `${ids.node}${node.getAttribute("data-node")} ${kind}${own}`);
  }
}

/** Makes a part a button, once it is pointed at or to be focused. @param {Element} part @param {Outline} outline */
export function activate(part, { ids }) {
  if (part.hasAttribute("data-move") || !part.matches(".node, .corridor")) return;
  const name = part.getAttribute("data-node");
  const target =
    name ?? Number.parseInt(part.getAttribute("data-part")?.slice(ids.corridor.length) ?? "", 10);
  const label = `${name ? "node" : "corridor at"} ${target}`;
  const attributes = {
    "data-move": `to:${target}`,
    "aria-label": label,
    role: "button",
    tabindex: -1,
  };
  for (const [key, value] of Object.entries(attributes)) part.setAttribute(key, `${value}`);
  if (name) part.setAttribute("data-lights", ids.arc + name);
}

/**
 * Where each position lies in a view in which each node stands once.
 * @param {Outline} outline @param {(key: string) => Element[]} parts
 * @returns {(place: string) => Point | undefined}
 */
export function placesOf({ names, ids }, parts) {
  const stops = names.split(" ");
  return (place) => {
    const [part] = parts(+place % 2 ? ids.node + stops[+place >> 1] : ids.corridor + place);
    return part && along(pointsOf(part), 0.5);
  };
}
