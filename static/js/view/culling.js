/** Puts away what lies far outside a large view's window, since a browser draws all that it has. */

import { numbersOf } from "./geometry.js";

const FEW = 400; // A view with no more parts than this is left alone.
const REACH = 80; // How far a part may stand out from its points.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Extent */
/** @typedef {{element: Element, extent: Extent, shown: boolean}} Part */

export class Culler {
  /** @type {Map<Element, Part[]>} each layer's parts, from the top down */ #layers = new Map();
  /** @type {Extent} all that touches this is shown */ #covered = [0, 0, 0, 0];
  // Parts stay in the page, where programs look for them. A hidden <g> would still be laid out.
  #hidden = document.createElementNS("http://www.w3.org/2000/svg", "svg");

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    const parts = [
      ...svg.querySelectorAll("[data-track], g[data-part][transform]:not([data-token])"),
    ];
    if (parts.length <= FEW) return;
    for (const element of parts) {
      const layer = element.parentElement ?? svg;
      const part = { element, extent: extentOf(element), shown: false };
      if (!this.#layers.get(layer)?.push(part)) this.#layers.set(layer, [part]);
    }
    for (const [layer, parts] of this.#layers) {
      if (layer.childElementCount === parts.length) layer.replaceChildren(); // Quicker at once.
      parts.reverse();
    }
    this.#hidden.setAttribute("display", "none");
    this.#hidden.append(...parts);
    svg.append(this.#hidden);
  }

  /** @param {{x: number, y: number, width: number, height: number}} window */
  show({ x, y, width, height }) {
    const [left, top, right, bottom] = this.#covered;
    const inside = x >= left && y >= top && x + width <= right && y + height <= bottom;
    if (inside && right - left < 2 * width) return;
    const [across, down, focused] = [width / 8, height / 8, document.activeElement];
    this.#covered = [x - across, y - down, x + width + across, y + height + down];
    for (const [layer, parts] of this.#layers) {
      /** @type {Element | null} */ let above = null;
      for (const part of parts) {
        const { element, extent } = part;
        const shown = overlap(extent, this.#covered) || element === focused;
        if (shown && !part.shown) layer.insertBefore(element, above);
        if (part.shown && !shown) this.#hidden.append(element);
        if (shown) above = element;
        part.shown = shown;
      }
    }
  }
}

/** @param {Element} part */
export function extentOf(part) {
  /** @type {Extent} */ const extent = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [index, written] of numbersOf(part).entries()) {
    const axis = index % 2;
    extent[axis] = Math.min(extent[axis], +written);
    extent[axis + 2] = Math.max(extent[axis + 2], +written);
  }
  return extent;
}

/** @param {Extent} a @param {Extent} b */
const overlap = (a, b) =>
  a[0] - REACH < b[2] && b[0] < a[2] + REACH && a[1] - REACH < b[3] && b[1] < a[3] + REACH;
