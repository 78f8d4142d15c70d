/** Fits the line to its view: in one row, or wrapped, or as a close-up above an overview. */

import { leastScale } from "../detail.js";
import { arrowhead, moveNode, pathOf, svgElement } from "../geometry.js";
import { Overview } from "./overview.js";
import { ARC, arc, boxOf, MARGIN, pointAt, rowStarts, STRIDE } from "./wrapping.js";

const CLOSE_UP = 1.25; // Times the least scale that has names.
const HEAD = 48; // Units above and
const FOOT = 40; // below a close-up's row.

/**
 * A long line begins with nothing drawn. To hide its layers is quicker than to move their parts.
 * @param {SVGSVGElement} svg @returns {Element} the new layer for nodes
 */
export function emptyLayers(svg) {
  const [, nodes] = [...svg.querySelectorAll(".corridors, .nodes")].map((full) => {
    const empty = /** @type {Element} */ (full.cloneNode());
    full.before(empty);
    full.removeAttribute("class");
    full.setAttribute("display", "none");
    return empty;
  });
  return nodes;
}

/** @implements {Layout} */
export class LineLayout {
  /** @type {Overview | undefined} */ overview;
  /** @type {Set<Element>} the parts that are drawn */ #drawn;
  // The others stay in the page, where programs look for them. A hidden <g> would be laid out.
  #hidden = svgElement("svg", { display: "none" });
  /** @type {Map<Element, string>} with their ids */ #arcs = new Map();
  #starts;
  #view;
  #network;
  #row;
  #root;

  /**
   * @param {import("../view.js").View} view @param {import("../network.js").Network} network
   * @param {number} row its height
   */
  constructor(view, network, row) {
    this.#view = view;
    this.#network = network;
    this.#row = row;
    this.#root = view.svg.querySelector(".line") ?? view.svg;
    this.#starts = rowStarts(network.walls, Infinity);
    this.#drawn = new Set(view.drawing.brief ? [] : network.at.filter(Boolean));
    this.#root.append(this.#hidden);
    for (const old of view.svg.querySelectorAll(".arc")) {
      this.#arcs.set(old, old.getAttribute("data-part")?.split(" ").pop() ?? "");
    }
  }

  /** A position, or the middle of a segment. @param {string} place */
  place(place) {
    const { walls, ids } = this.#network;
    const segment = place.startsWith(ids.own) ? Number(place.slice(ids.own.length)) : -1;
    const at = segment < 0 ? Number(place) : (walls[segment] + walls[segment + 1]) / 2;
    return this.#network.at[at] && pointAt(this.#starts, this.#row, at);
  }

  /** A long line's arcs are made when they are asked for. @param {string} key */
  make(key) {
    if (!key.startsWith(this.#network.ids.arc) || this.#ends(key).length !== 2) return;
    return (+key.slice(1) ? ["arc", "arc head"] : ["arc"]).map((kind) => {
      const path = svgElement("path", { class: kind, "data-part": key });
      this.#root.querySelector(".arcs")?.append(path);
      this.#arcs.set(path, key);
      this.#bend(key, path);
      return path;
    });
  }

  /** An arc goes by its node, or else by the position that it leaves. @param {string} key */
  #ends(key) {
    const [{ at, positions }, from] = [this.#network, +key.slice(1)];
    const twins = positions.get(at[from]?.getAttribute("data-node") ?? key.slice(1)) ?? [];
    return from && twins.length ? [from, twins.find((twin) => twin > from) ?? twins[0]] : twins;
  }

  /** @param {number} width @param {number} height */
  fit(width, height) {
    const least = leastScale(this.#view.detail);
    const starts = this.#wrapped(width, height, least);
    this.#root.classList.toggle("close-up", !starts);
    this.#arrange(starts ?? rowStarts(this.#network.walls, Infinity));
    this.overview?.remove();
    this.overview = undefined;
    const box = boxOf(this.#starts, this.#row);
    if (starts) {
      this.#draw(this.#network.at);
      return { box, height };
    }
    const scale = Math.max(Math.min(least * CLOSE_UP, (0.62 * height) / (HEAD + FOOT)), least);
    const spare = Math.min(height - scale * (HEAD + FOOT), height / 2);
    this.overview = new Overview(this.#view, this.#network.at, this.#network.walls, width, spare);
    /** @type {Box} */ const row = [box[0], -HEAD, box[2], HEAD + FOOT];
    return { box: row, scale, height: height - this.overview.height };
  }

  /** A close-up draws only what is near, since a browser lays out all that it has. @param {Box} window */
  show([x, , width]) {
    if (!this.overview) return;
    const [first, last] = [Math.floor(x / STRIDE), Math.ceil((x + width) / STRIDE)];
    this.#draw(this.#network.at.slice(Math.max(first - 2, 0), last + 3));
    const walls = this.#network.walls.filter((at) => at >= first && at <= last);
    this.#drawWalls(walls.map((at) => [at * STRIDE, 0]));
    this.overview.frame(first + 1, last - 1);
  }

  /** @param {Element[]} parts and no others, but for the one with the focus */
  #draw(parts) {
    const drawn = new Set(parts.filter(Boolean));
    const [nodes, corridors] = [".nodes", ".corridors"].map((g) => this.#root.querySelector(g));
    const focused = this.#root.querySelector(":focus");
    if (focused && this.#drawn.has(focused)) drawn.add(focused);
    this.#hidden.append(...[...this.#drawn].filter((part) => !drawn.has(part)));
    for (const part of drawn) {
      if (!this.#drawn.has(part)) (part.matches(".node") ? nodes : corridors)?.append(part);
    }
    this.#drawn = drawn;
  }

  /** The rows that show it largest, if any show it all with its names. @param {number} width @param {number} height @param {number} least */
  #wrapped(width, height, least) {
    const { walls } = this.#network;
    const [, , across, down] = boxOf(rowStarts(walls, Infinity), this.#row);
    const asked = Number(getComputedStyle(this.#view.svg).getPropertyValue("--least-unwrapped"));
    const single = Math.max(asked, least);
    if (across * single <= width && down * least <= height) return rowStarts(walls, Infinity);
    for (let scale = least * 1.04 ** 24; scale > least * 0.9999; scale /= 1.04) {
      const columns = Math.max(Math.floor((width / scale - 2 * MARGIN) / STRIDE / 2), 1) * 2;
      if (walls[walls.length - 1] / columns > height / scale / this.#row) continue;
      const starts = rowStarts(walls, columns);
      if (boxOf(starts, this.#row)[3] * scale <= height) return starts;
    }
    return undefined;
  }

  /** @param {number[]} starts */
  #arrange(starts) {
    const moved = `${starts}` !== `${this.#starts}`;
    const row = this.#row;
    this.#starts = starts;
    this.#root.classList.toggle("wrapped", starts.length > 2);
    this.#root.classList.toggle("two-rows", starts.length === 3);
    /** @type {Point[]} */ const walls = [];
    /** @type {Map<Element, string>} */ const paths = new Map();
    for (const [number, last] of starts.slice(1).entries()) {
      const [first, y] = [starts[number], number * row];
      for (let at = first; at <= last; at++) {
        const [part, x] = [this.#network.at[at], (at - first) * STRIDE];
        if (!part) walls.push([x, y]);
        if (!part || !moved) continue;
        const [left, right] = [x - STRIDE * +(at > first), x + STRIDE * +(at < last)];
        if (at % 2) moveNode(part, [x, y]);
        else paths.set(part, `${paths.get(part) ?? ""}M${left},${y} ${right},${y}`);
      }
    }
    for (const [path, shape] of paths) path.setAttribute("d", shape);
    for (const [path, key] of this.#arcs) this.#bend(key, path);
    this.#drawWalls(walls);
  }

  /** @param {Point[]} middles */
  #drawWalls(middles) {
    const third = this.#row / 3;
    const shape = middles.map(([x, y]) => `M${x},${y - third}v${2 * third}`).join("");
    const path = this.#root.querySelector(".walls path");
    if (path?.getAttribute("d") !== shape) path?.setAttribute("d", shape);
  }

  /** @param {string} key @param {Element} path */
  #bend(key, path) {
    const row = this.#row;
    const [start, end] = this.#ends(key).map((at) => pointAt(this.#starts, row, at));
    const high = !this.#root.matches(".wrapped, .close-up");
    const points = arc(start, end, high ? ARC : row / 3);
    path.setAttribute("d", pathOf(path.matches(".head") ? arrowhead(points) : points));
  }
}
