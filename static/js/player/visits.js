/** When each part is first visited, and so the footprints at any step. See web/engine/footprints.py. */

import { Visited } from "../view/footprints.js";
import { unpack } from "../view/view.js";

export class Visits {
  /** @type {[part: string, step: number][]} in the order of their steps */ #firsts = [];
  /** @type {Set<string>} */ #known = new Set();
  #footprints = new Visited(); // The first so many of them.

  /** Replaces what is known from one step on. @param {FootprintsJson} [footprints] */
  record({ since, firsts } = { since: 0, firsts: [] }) {
    while ((this.#firsts.at(-1)?.[1] ?? -1) >= since) {
      const [[part]] = this.#firsts.splice(-1);
      this.#known.delete(part);
      this.#footprints.delete(part);
    }
    for (const [key, step] of firsts) {
      for (const part of unpack(key)) {
        if (!this.#known.has(part)) this.#firsts.push([part, step]);
        this.#known.add(part);
      }
    }
  }

  /** It costs only as much as differs from the last one asked for. @param {bigint} step */
  footprints(step) {
    const [firsts, footprints] = [this.#firsts, this.#footprints];
    while (footprints.size && firsts[footprints.size - 1][1] > step)
      footprints.delete(firsts[footprints.size - 1][0]);
    while (firsts[footprints.size]?.[1] <= step) footprints.add(firsts[footprints.size][0]);
    return footprints;
  }
}
