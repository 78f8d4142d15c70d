/** The steps of a lesson or a story: a list of frames, or batches of them fetched when needed. */

import { clamp } from "../dom.js";
import { Visits } from "../player/visits.js";
import { FLIGHT } from "../view/motion.js";

const BEHIND = 10n; // Steps of a batch that come before the one that is wanted.

/** @implements {Steps} */
export class Timeline {
  recorded = true;
  /** @type {Steps["onstep"]} */ onstep = () => {};
  /** @type {Map<bigint, Frame>} */ #frames = new Map();
  #visits = new Visits();
  #wanted;
  #fetchFrom;

  /**
   * @param {FigureData} data
   * @param {(first: bigint) => Promise<Frame[]>} [fetchFrom] gets frames that the page lacks
   */
  constructor({ step, length, first = "0", frames, footprints }, fetchFrom) {
    const frame = frames[Number(BigInt(step) - BigInt(first))];
    this.position = { step: BigInt(step), last: BigInt(length) - 1n, frame };
    this.#wanted = this.position.step;
    this.#fetchFrom = fetchFrom;
    this.#keep(BigInt(first), frames);
    this.#visits.record(footprints);
  }

  /** @param {bigint} step */
  footprints(step) {
    return this.#visits.footprints(step);
  }

  /** @param {string} move */
  async send(move) {
    const [from, { last }] = [this.#wanted, this.position];
    const named = { undo: from - 1n, redo: from + 1n, restart: 0n }[move];
    const step = clamp(named ?? BigInt(move.replace("seek:", "")), 0n, last);
    this.#wanted = step;
    if (!this.#frames.has(step) && this.#fetchFrom) {
      const first = clamp(step - BEHIND, 0n, step);
      this.#keep(first, await this.#fetchFrom(first));
    }
    const frame = this.#frames.get(step);
    if (!frame || step !== this.#wanted) return;
    this.position = { step, last, frame };
    this.onstep(this.position, step === from + 1n ? 1 : 0);
  }

  /** Long enough to read the sentence. */
  dwell() {
    const { caption, flights } = this.position.frame;
    return Math.min(700 + 22 * caption.length, 6000) + (flights ? FLIGHT / 2 : 0);
  }

  /** @param {bigint} first @param {Frame[]} frames */
  #keep(first, frames) {
    for (const [index, frame] of frames.entries()) this.#frames.set(first + BigInt(index), frame);
  }
}
