/** The visitor's walk as the server holds it. A move that is sent to it counts once. */

import { call, Refusal } from "../server.js";

export class StoredWalk {
  /** @type {Promise<Walk> | undefined} */ #making;

  /**
   * @param {Pick<Boot, "source" | "walk">} boot
   * @param {(walk: Walk, made: boolean) => void} onanswer `made` is for a new walk or a copy
   */
  constructor({ source, walk }, onanswer) {
    this.source = source;
    this.walk = walk;
    this.onanswer = onanswer;
  }

  /** @param {Move} sent @returns {Promise<Walk>} */
  async move({ move, receipt }) {
    let walk = this.walk?.yours ? this.walk : await this.make();
    for (let copied = false; ; ) {
      try {
        const body = { move, version: walk.version, receipt };
        return this.#take(await call(`/api/walks/${walk.id}/moves`, body));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status === 403 && copied) throw new Refusal("Allow cookies to walk here.", 403);
        if (error.status === 403) [walk, copied] = [await this.make(), true];
        else if (error.status === 409) walk = await this.fetch(walk.id);
        else throw error;
        // A stale version means that another tab moved, or that only the answer was lost.
        if (walk.receipt === receipt) return walk;
      }
    }
  }

  /** @param {string} id */
  async fetch(id) {
    return this.#take(await call(`/api/walks/${id}`));
  }

  /** A walk of the visitor's own: a new one, or a copy of the one shown. */
  make() {
    this.#making ??= call("/api/walks", this.walk ? { copy: this.walk.id } : this.source)
      .then((walk) => this.#take(walk, true))
      .finally(() => {
        this.#making = undefined;
      });
    return this.#making;
  }

  /** @param {Walk} walk */
  #take(walk, made = false) {
    this.walk = walk;
    this.onanswer(walk, made);
    return walk;
  }
}
