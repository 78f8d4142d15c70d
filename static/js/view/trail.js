/** The parts of a view that a walk has visited. A line is drawn along each that is a track. */

import { svgElement } from "./geometry.js";

export class Trail {
  /** @type {Map<string, Element[]>} the lines of each visited part */ #lines = new Map();
  #view;
  #layer;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#layer = view.svg.querySelector("[data-trail]");
    this.#layer?.replaceChildren();
    for (const part of view.svg.querySelectorAll(".visited")) part.classList.remove("visited");
  }

  /** @param {Set<string>} keys */
  show(keys) {
    if (!this.#layer) return;
    for (const key of this.#lines.keys()) if (!keys.has(key)) this.#mark(key, false);
    for (const key of keys) if (!this.#lines.has(key)) this.#mark(key, true);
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
