/** The visitor's walk on the server. Moves are sent one at a time, in order, and each counts once. */

import { clamp } from "../dom.js";
import { call, Refusal, report } from "../server.js";
import { skipFrames } from "../view/animation.js";

const ANSWER = 50; // Milliseconds in which a near server answers, and the answer is painted.

/** @implements {Steps} */
export class ServerWalk {
  /** @type {Steps["onstep"]} */ onstep = () => {};
  /** @type {string[]} */ #queue = [];
  /** @type {Promise<void> | undefined} */ #sending;
  /** @type {Promise<Walk> | undefined} */ #making;

  /** @param {Boot} boot @param {() => void} onmade is called for a new walk or a copy */
  constructor({ source, walk, frame }, onmade) {
    this.source = source;
    this.walk = walk;
    this.onmade = onmade;
    this.position = positionOf(walk ?? { step: 0, steps: 0, frame });
  }

  /** Queues a move. @param {string} move @param {boolean} [scrubbed] */
  send(move, scrubbed) {
    // Only the last stop of a scrubber matters. The first in the queue is already on its way.
    const waiting = this.#queue.slice(1).at(-1);
    if (scrubbed && waiting?.split(":")[0] === move.split(":")[0]) this.#queue.pop();
    this.#queue.push(move);
    skipFrames(ANSWER);
    this.#sending ??= this.#drain();
    return this.#sending;
  }

  /** A long walk plays faster, and a solution is shown for a while first. @param {string} move */
  dwell(move) {
    return move === "redo" ? clamp(15_000 / Number(this.position.last), 60, 750) : 1125;
  }

  /** @param {number} count */
  async before(count) {
    const { id, step } = this.walk ?? { step: 0 };
    return (await call(`/_/walks/${id}/frames?first=${step - count}&last=${step - 1}`)).frames;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** The stored walk, once all moves are in. It is made if the puzzle has none yet. */
  async stored() {
    await this.#sending;
    return this.walk ?? this.#make();
  }

  async #drain() {
    while (this.#queue.length) {
      try {
        this.walk = await this.#deliver(this.#queue[0]);
        const sought = this.#queue.shift()?.startsWith("seek:");
        const walked = this.walk.step - Number(this.position.step);
        this.position = positionOf(this.walk);
        this.onstep(this.position, sought && walked > 1 ? 0 : walked);
      } catch (error) {
        this.#queue.shift();
        if (error instanceof Refusal && error.status === 404) this.walk = null;
        report(error);
      }
    }
    this.#sending = undefined;
  }

  /** @param {string} move @returns {Promise<Walk>} */
  async #deliver(move) {
    const receipt = Math.random().toString(36).slice(2);
    let walk = this.walk?.yours ? this.walk : await this.#make();
    for (let copied = false; ; ) {
      try {
        return await call(`/api/walks/${walk.id}/moves`, { move, version: walk.version, receipt });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status === 403 && copied) throw new Refusal("Allow cookies to walk here.", 403);
        if (error.status === 403) [walk, copied] = [await this.#make(), true];
        else if (error.status === 409) walk = await call(`/api/walks/${walk.id}`);
        else throw error;
        // A stale version means that another tab moved, or that only the answer was lost.
        if (walk.receipt === receipt) return walk;
      }
    }
  }

  /** A walk of the visitor's own: a new one, or a copy of the one shown. */
  async #make() {
    try {
      this.#making ??= call("/api/walks", this.walk ? { copy: this.walk.id } : this.source);
      this.walk = await this.#making;
      this.onmade();
      return this.walk;
    } finally {
      this.#making = undefined;
    }
  }
}

/** @param {Pick<Walk, "step" | "steps" | "frame">} walk @returns {Position} */
const positionOf = ({ step, steps, frame }) => ({ step: BigInt(step), last: BigInt(steps), frame });
