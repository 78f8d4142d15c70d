/** The parts of a view that a walk has visited. A line is drawn along each that is a track. */

import { svgElement } from "./geometry.js";

/** A set of parts that notes its changes, so that a step costs the same however long the footprints are. @extends {Set<string>} */
export class Visited extends Set {
  /** @type {string[]} */ changed = [];

  /** @param {string} key */
  add(key) {
    this.changed?.push(key); // Not yet while the set is being made.
    return super.add(key);
  }

  /** @param {string} key */
  delete(key) {
    this.changed.push(key);
    return super.delete(key);
  }
}

export class Footprints {
  /** @type {Map<string, Element[]>} the lines of each visited part */ #lines = new Map();
  #view;
  #layer;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#layer = view.svg.querySelector("[data-footprints]");
    this.#layer?.replaceChildren();
    for (const part of view.svg.querySelectorAll(".visited")) part.classList.remove("visited");
  }

  /** @param {Set<string>} visited @param {Iterable<string>} changed those that may have come or gone */
  show(visited, changed = visited) {
    for (const key of this.#layer ? changed : []) {
      if (visited.has(key) !== this.#lines.has(key)) this.#mark(key, visited.has(key));
    }
  }

  /** Follows the tracks, after they have moved. */
  redraw() {
    for (const key of [...this.#lines.keys()]) this.#mark(key, true);
  }

  /** @param {string} key @param {boolean} visited */
  #mark(key, visited) {
    const parts = this.#view.parts(key);
    const tracks = parts.filter((part) => part.hasAttribute("d"));
    for (const line of this.#lines.get(key) ?? []) line.remove();
    for (const part of parts) part.classList.toggle("visited", visited);
    for (const track of tracks) this.#view.layout?.overview?.visit(track, visited);
    this.#lines.delete(key);
    if (!visited) return;
    const lines = tracks.map((track) => svgElement("path", { d: track.getAttribute("d") ?? "" }));
    this.#layer?.append(...lines);
    this.#lines.set(key, lines);
  }
}
