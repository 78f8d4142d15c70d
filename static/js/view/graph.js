/** Turns a graph on its side, and draws it out, to fill its view. Graphviz has laid it out. */

import { clamp } from "../dom.js";
import { moveNode, pathOf, pointsOf } from "./geometry.js";

const WORTH_TURNING = 1.15; // Times as large.

/** @implements {Layout} */
export class GraphLayout {
  #shape = "false,1,1";
  #parts;
  #lengths;
  #box;
  #freedom;

  /**
   * @param {SVGSVGElement} svg @param {Box} box @param {NonNullable<Drawing["graph"]>} freedom
   */
  constructor(svg, box, freedom) {
    const parts = [...svg.querySelectorAll(".corridor, .node")];
    this.#parts = parts.map((part) => ({ part, points: pointsOf(part) }));
    this.#lengths = [...svg.querySelectorAll(".lengths text")].map((text) => ({
      text,
      x: Number(text.getAttribute("x")),
      y: Number(text.getAttribute("y")),
    }));
    this.#box = box;
    this.#freedom = freedom;
  }

  /** @param {number} width @param {number} height */
  fit(width, height) {
    const [x, y, across, down] = this.#box;
    const { stretch, turns } = this.#freedom;
    const upright = Math.min(width / across, height / down);
    const turned = turns && Math.min(width / down, height / across) > upright * WORTH_TURNING;
    const wider = width / height / (turned ? down / across : across / down);
    const [right, lower] = [wider, 1 / wider].map((factor) => clamp(factor, 1, stretch));
    /** @param {Point} point @returns {Point} */
    const map = ([x, y]) => (turned ? [y * right, x * lower] : [x * right, y * lower]);
    const shape = `${[turned, right, lower]}`;
    for (const { part, points } of shape === this.#shape ? [] : this.#parts) {
      if (points.length > 1) part.setAttribute("d", pathOf(points.map(map)));
      else moveNode(part, map(points[0]));
    }
    for (const { text, x, y } of this.#lengths) {
      const [left, top] = map([x, y]);
      text.setAttribute("x", `${left}`);
      text.setAttribute("y", `${top}`);
    }
    this.#shape = shape;
    return { box: /** @type {Box} */ ([...map([x, y]), ...map([across, down])]), height };
  }
}
