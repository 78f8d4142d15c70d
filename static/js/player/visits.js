/** When each part is first visited, and so the trail at any step. See web/engine/trail.py. */

import { Visited } from "../view/trail.js";
import { unpack } from "../view/view.js";

export class Visits {
  /** @type {[part: string, step: number][]} in the order of their steps */ #firsts = [];
  /** @type {Set<string>} */ #known = new Set();
  #trail = new Visited(); // The first so many of them.

  /** Replaces what is known from one step on. @param {TrailJson} [trail] */
  record({ since, firsts } = { since: 0, firsts: [] }) {
    while ((this.#firsts.at(-1)?.[1] ?? -1) >= since) {
      const [[part]] = this.#firsts.splice(-1);
      this.#known.delete(part);
      this.#trail.delete(part);
    }
    for (const [key, step] of firsts) {
      for (const part of unpack(key)) {
        if (!this.#known.has(part)) this.#firsts.push([part, step]);
        this.#known.add(part);
      }
    }
  }

  /** It costs only as much as differs from the last one asked for. @param {bigint} step */
  trail(step) {
    const [firsts, trail] = [this.#firsts, this.#trail];
    while (trail.size && firsts[trail.size - 1][1] > step) trail.delete(firsts[trail.size - 1][0]);
    while (firsts[trail.size]?.[1] <= step) trail.add(firsts[trail.size][0]);
    return trail;
  }
}
