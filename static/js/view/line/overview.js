/** A small strip of a long line's whole. A click on it moves the close-up there. */

import { clamp } from "../../dom.js";
import { pathOf, svgElement } from "../geometry.js";

const ROW = 12; // Pixels.
const EDGE = 8;
const ROOMY = 2.5; // Pixels for each position, from which walls are drawn.

export class Overview {
  #svg = svgElement("svg", { class: "overview", "aria-hidden": "true" });
  #segments = svgElement("g", { class: "segments" });
  #footprints = svgElement("g", { class: "footprints" });
  #window = svgElement("path", { class: "window" });
  #empty = svgElement("path", { class: "empty" });
  #walker = svgElement("circle", { class: "here", r: 4.5 });
  /** @type {Map<Element, Element>} the mark of each visited corridor */ #visited = new Map();
  /** @type {unknown} the marks that it is drawn for */ #shown;
  #parts;
  #walls;
  #columns;
  #step;

  /**
   * @param {import("../view.js").View} view @param {Element[]} parts by position
   * @param {number[]} walls @param {number} width @param {number} height at most
   */
  constructor(view, parts, walls, width, height) {
    const length = walls[walls.length - 1];
    const rows = clamp(
      Math.ceil((length * ROOMY) / width),
      1,
      Math.max(Math.floor(height / ROW), 1),
    );
    this.#parts = parts;
    this.#walls = walls;
    this.#columns = Math.ceil(length / rows / 2) * 2;
    this.#step = (width - 2 * EDGE) / this.#columns;
    this.height = rows * ROW + 2;
    this.#svg.setAttribute("height", `${this.height}`);
    this.#svg.append(this.#window, this.#segments, this.#footprints, this.#empty, this.#walker);
    view.svg.after(this.#svg);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.#svg.addEventListener(type, (event) => {
        const { left, top } = this.#svg.getBoundingClientRect();
        const row = clamp(Math.floor((event.clientY - top) / ROW), 0, rows - 1);
        const at = row * this.#columns + (event.clientX - left - EDGE) / this.#step;
        const point = view.place(`${clamp(Math.round(at), 1, length - 1) | 1}`);
        if (event.buttons && point) view.camera.look(point);
      });
    }
  }

  remove() {
    this.#svg.remove();
  }

  /** @param {Frame} frame */
  paint({ tokens = {}, marks = {} }) {
    const [x, y] = this.point(Number(tokens.walker ?? 0));
    this.#walker.setAttribute("transform", `translate(${x} ${y})`);
    this.#walker.setAttribute("display", tokens.walker && !marks.unseen ? "inline" : "none");
    const searched = "unreached" in marks;
    const shown = searched ? marks : `${marks.ghost}`;
    this.#svg.classList.toggle("searched", searched);
    if (this.#shown !== shown) this.#draw(searched);
    this.#shown = shown;
  }

  /** @param {Element} corridor @param {boolean} visited */
  visit(corridor, visited) {
    const at = this.#parts.indexOf(corridor);
    this.#visited.get(corridor)?.remove();
    this.#visited.delete(corridor);
    this.#svg.classList.toggle("walking", visited || this.#visited.size > 0);
    if (!visited) return;
    const mark = svgElement("path", {
      class: corridor.classList[1],
      d: this.#stretch(at - 1, at + 1),
    });
    this.#visited.set(corridor, this.#footprints.appendChild(mark));
  }

  /** Shows which positions the close-up has. @param {number} first @param {number} last */
  frame(first, last) {
    this.#window.setAttribute("d", this.#stretch(Math.max(first, 0), last));
  }

  /** Greys the positions whose threads have yet to fly in. @param {number} [first] @param {number} [last] */
  leaveEmpty(first = 0, last = -2) {
    const walls = this.#walls.filter((at) => at >= first - 1 && at <= last + 1);
    const ends = this.#step < ROOMY ? [...walls.slice(0, 1), ...walls.slice(-1)] : walls;
    const inset = this.#step < ROOMY ? 0 : 0.6;
    const slots = ends.slice(1).map((end, i) => this.#stretch(ends[i] + inset, end - inset));
    this.#empty.setAttribute("d", slots.join(""));
  }

  get screenMatrix() {
    return /** @type {SVGSVGElement} */ (this.#svg).getScreenCTM();
  }

  /** One path for each colour, and one for the walls. @param {boolean} searched whether each corridor has its own */
  #draw(searched) {
    /** @type {Record<string, string>} */ const shapes = {};
    /** @param {string} look @param {number} from @param {number} to */
    const add = (look, from, to) => {
      shapes[look] = (shapes[look] ?? "") + this.#stretch(from, to);
    };
    for (const [index, end] of this.#walls.slice(1).entries()) {
      const start = this.#walls[index];
      const corridor = end - start > 2 ? this.#parts[start + 2] : undefined;
      const ghost = corridor?.getAttribute("data-mark")?.includes("ghost") ? " ghost" : "";
      const look = `${corridor?.classList[1]}${ghost}`;
      const inset = this.#step < ROOMY ? 0 : 0.7;
      if (!searched) add(look, start + inset, end - inset);
      for (let at = start + 2; searched && at < end; at += 2) {
        add(`corridor ${this.#parts[at].getAttribute("data-mark")}`, at - 1.2, at + 1.2);
      }
      const [x, y] = this.point(start);
      if (inset) shapes.walls = `${shapes.walls ?? ""}M${x},${y - 4}v8`;
    }
    const paths = Object.entries(shapes).map(([look, d]) => svgElement("path", { class: look, d }));
    this.#segments.replaceChildren(...paths);
  }

  /** @param {number} at @returns {Point} */
  point(at) {
    const row = Math.floor(at / this.#columns);
    return [EDGE + (at - row * this.#columns) * this.#step, (row + 0.5) * ROW + 1];
  }

  /** From one position to another, over as many rows as that takes. @param {number} from @param {number} to */
  rows(from, to) {
    /** @type {Point[][]} */ const rows = [];
    for (let at = from; at < to; ) {
      const end = Math.min(to, (Math.floor(at / this.#columns) + 1) * this.#columns);
      const [x, y] = this.point(at);
      rows.push([
        [x, y],
        [x + (end - at) * this.#step, y],
      ]);
      at = end;
    }
    return rows;
  }

  /** @param {number} from @param {number} to */
  #stretch(from, to) {
    return this.rows(from, to).map(pathOf).join("");
  }
}
