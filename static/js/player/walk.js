/** The visitor's walk on the server. Moves are sent one at a time, in order, and each counts once. */

import { call, Refusal, report } from "../server.js";

export class Walker {
  /** @type {string[]} */ #queue = [];
  /** @type {Promise<void> | undefined} */ #sending;
  /** @type {Promise<Walk> | undefined} */ #making;

  /**
   * @param {Boot} boot
   * @param {(walk: Walk, move: string) => void} changed
   */
  constructor({ source, walk }, changed) {
    this.source = source;
    this.walk = walk;
    this.changed = changed;
  }

  /** Queues a move. The promise is kept when no move is left waiting. @param {string} move */
  send(move) {
    // Only the last stop of a scrubber matters. The first in the queue is already on its way.
    const scrubber = /^(seek|at):/.exec(move)?.[0];
    if (scrubber && this.#queue.slice(1).at(-1)?.startsWith(scrubber)) this.#queue.pop();
    this.#queue.push(move);
    this.#sending ??= this.#drain();
    return this.#sending;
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
        this.changed(this.walk, this.#queue.shift() ?? "");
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
      this.changed(this.walk, "");
      return this.walk;
    } finally {
      this.#making = undefined;
    }
  }
}
