/** Hides what lies far outside a large view's window, since a browser paints all that it is given. */

const FEW = 400; // A view with no more parts than this is left alone.
const REACH = 80; // How far a part may stand out from its points.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Extent */

export class Culler {
  /** @type {{element: SVGElement, extent: Extent, contents: Node[], shown: boolean}[]} */ #parts =
    [];
  /** @type {Extent} all that touches this is shown */ #covered = [0, 0, 0, 0];

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    const parts = svg.querySelectorAll("[data-track], g[data-part][transform]:not([data-token])");
    if (parts.length <= FEW) return;
    for (const element of /** @type {NodeListOf<SVGElement>} */ (parts)) {
      this.#parts.push({ element, extent: extentOf(element), contents: [], shown: true });
    }
    this.show(svg.viewBox.baseVal);
  }

  /** @param {{x: number, y: number, width: number, height: number}} window */
  show({ x, y, width, height }) {
    const [left, top, right, bottom] = this.#covered;
    const inside = x >= left && y >= top && x + width <= right && y + height <= bottom;
    if (inside && right - left < 2 * width) return;
    const [across, down] = [width / 5, height / 5];
    this.#covered = [x - across, y - down, x + width + across, y + height + down];
    for (const part of this.#parts) {
      const shown = overlap(part.extent, this.#covered);
      if (shown === part.shown) continue;
      // Chromium lays out even a hidden group's contents, so those are taken out meanwhile.
      if (!shown) part.contents = [...part.element.childNodes];
      part.element.replaceChildren(...(shown ? part.contents : []));
      part.element.style.display = shown ? "" : "none";
      part.shown = shown;
    }
  }
}

/** From the attributes, since asking the browser would make it lay out everything. @param {Element} part */
export function extentOf(part) {
  const written = part.getAttribute("d") ?? part.getAttribute("transform") ?? "";
  /** @type {Extent} */ const extent = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [index, number] of (written.match(/-?[\d.]+/g) ?? []).entries()) {
    const axis = index % 2;
    extent[axis] = Math.min(extent[axis], Number(number) - REACH);
    extent[axis + 2] = Math.max(extent[axis + 2], Number(number) + REACH);
  }
  return extent;
}

/** @param {Extent} a @param {Extent} b */
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
