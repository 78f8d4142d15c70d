/** Puts away what lies far outside a large view's window, since a browser draws all that it has. */

import { pointsOf } from "./geometry.js";

const FEW = 400; // A view with no more parts than this is left alone.
const REACH = 80; // How far a part may stand out from its points.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Extent */

export class Culler {
  /** @type {{extent: Extent, shown: boolean, show: (shown: boolean) => void}[]} */ #parts = [];
  /** @type {Extent} all that touches this is shown */ #covered = [0, 0, 0, 0];

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    const parts = svg.querySelectorAll("[data-track], g[data-part][transform]:not([data-token])");
    if (parts.length <= FEW) return;
    for (const part of parts) {
      const show = part instanceof SVGGElement ? emptier(part) : remover(part);
      this.#parts.push({ extent: extentOf(part), shown: true, show });
    }
    this.show(svg.viewBox.baseVal);
  }

  /** @param {{x: number, y: number, width: number, height: number}} window */
  show({ x, y, width, height }) {
    const [left, top, right, bottom] = this.#covered;
    const inside = x >= left && y >= top && x + width <= right && y + height <= bottom;
    if (inside && right - left < 2 * width) return;
    const [across, down] = [width / 8, height / 8];
    this.#covered = [x - across, y - down, x + width + across, y + height + down];
    for (const part of this.#parts) {
      const shown = overlap(part.extent, this.#covered);
      if (shown !== part.shown) part.show(shown);
      part.shown = shown;
    }
  }
}

/** A node stays in the page, where programs look for it, but without its shapes. @param {Element} group */
function emptier(group) {
  /** @type {Node[]} */ let contents = [];
  /** @param {boolean} shown */
  return (shown) => {
    if (!shown) contents = [...group.children];
    group.replaceChildren(...(shown ? contents : []));
  };
}

/** A comment keeps a track's place. @param {Element} track */
function remover(track) {
  const place = new Comment();
  /** @param {boolean} shown */
  return (shown) => (shown ? place.replaceWith(track) : track.replaceWith(place));
}

/** @param {Element} part */
export function extentOf(part) {
  /** @type {Extent} */ let extent = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of pointsOf(part)) {
    const [left, top, right, bottom] = extent;
    extent = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return extent;
}

/** @param {Extent} a @param {Extent} b */
const overlap = (a, b) =>
  a[0] - REACH < b[2] && b[0] < a[2] + REACH && a[1] - REACH < b[3] && b[1] < a[3] + REACH;
