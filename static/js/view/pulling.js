/** Pulls all the threads out of a maze into its line, as far as it is told to, and back. */

import { canFly, Flight } from "./flights.js";
import { ease } from "./motion.js";

const FADE = 0.06; // The share at each end in which tokens and arcs come or go.

/** @typedef {import("./stage.js").Stage} Stage */

/** @param {Stage} stage */
const flatteningOf = (stage) => stage.views.get("line")?.drawing.flattening;

/** Whether it shows a line, and the drawing that this was flattened from. @param {Stage} stage */
export function canPull(stage) {
  const flight = flatteningOf(stage)?.flights?.[0];
  return flight !== undefined && canFly(stage, flight);
}

export class Pull {
  #root;
  #flight;
  /** @type {SVGElement[]} what belongs to no thread, in the maze */ #left;
  /** @type {SVGElement[]} and in the line */ #awaited;

  /** @param {Stage} stage that `canPull` */
  constructor(stage) {
    const { caption = "", flights: [flight] = [] } = flatteningOf(stage) ?? {};
    const [, from, to] = flight;
    /** @param {string} name @returns {SVGElement[]} */
    const loose = (name) => {
      const room = stage.views.get(name)?.svg.parentElement;
      const found = room?.querySelectorAll("[data-token], .arcs, .way-between") ?? [];
      return [.../** @type {Iterable<SVGElement>} */ (found)];
    };
    /** Says what is going on. */ this.caption = caption;
    this.#root = stage.root;
    this.#left = loose(from);
    this.#awaited = loose(to);
    this.#flight = new Flight(stage, flight);
    this.#root.classList.add("pulling");
    this.show(0);
  }

  /** @param {number} share 0 with all threads in the maze, and 1 with all in the line */
  show(share) {
    this.#flight.show(share);
    for (const { style } of this.#left) style.opacity = `${1 - ease(share, 0, FADE)}`;
    for (const { style } of this.#awaited) style.opacity = `${ease(share, 1 - FADE, 1)}`;
  }

  /** Leaves the views as they were. */
  end() {
    this.#flight.end();
    this.#root.classList.remove("pulling");
    for (const { style } of [...this.#left.splice(0), ...this.#awaited.splice(0)]) {
      style.opacity = "";
    }
  }
}
