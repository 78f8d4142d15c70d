/** The parts of a view that a walk has visited. Once a track is among them, the others are paler. */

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
  /** @type {Set<string>} */ #shown = new Set();
  /** @type {Set<Element>} */ #walked = new Set();
  #view;
  #wanted;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#wanted = view.svg.querySelector("[data-footprints]") !== null;
    for (const part of view.svg.querySelectorAll(".visited")) part.classList.remove("visited");
  }

  /** @param {Set<string>} visited @param {Iterable<string>} changed those that may have come or gone */
  show(visited, changed = visited) {
    if (!this.#wanted) return;
    for (const key of changed) {
      if (visited.has(key) !== this.#shown.has(key)) this.#mark(key, visited.has(key));
    }
    this.#view.look("walking", this.#walked.size > 0);
  }

  /** Gives a new overview the tracks that were walked. */
  redraw() {
    for (const track of this.#walked) this.#view.layout?.overview?.visit(track, true);
  }

  /** @param {string} key @param {boolean} visited */
  #mark(key, visited) {
    const change = visited ? "add" : "delete";
    this.#shown[change](key);
    for (const part of this.#view.parts(key)) {
      part.classList.toggle("visited", visited);
      if (!part.hasAttribute("d")) continue;
      this.#walked[change](part);
      this.#view.layout?.overview?.visit(part, visited);
    }
  }
}
