/** The visitor's walk as the server holds it. A move that is sent to it counts once. */

import { call, Refusal } from "../server.js";

/** A move was meant for a place where the walk no longer stands. */
export class Overtaken extends Refusal {
  /** @param {Walk} walk */
  constructor(walk) {
    super("The walk had moved on meanwhile. This is where it stands now.", 409);
    this.walk = walk;
  }
}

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

  /** Makes a move, but only from the place that the page has shown. @param {Move} sent */
  async move(sent) {
    if (sent.move === "hint" && this.walk?.yours === false) {
      return this.take(await call(`/_/walks/${this.walk.id}/hint`));
    }
    try {
      return await this.#send(this.walk?.yours ? this.walk : await this.#takeOver(), sent);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 403)) throw error;
      return this.#send(await this.make(), sent); // The cookie may have been cleared.
    }
  }

  /** A followed walk may have gone on since it was shown, so its copy goes back there. */
  async #takeOver() {
    const shown = this.walk;
    let walk = await this.make();
    if (shown && shown.step !== walk.step && shown.step <= walk.steps) {
      walk = await this.#send(walk, { move: `seek:${shown.step}`, receipt: "taking-over" });
    }
    if (shown && placeOf(shown) !== placeOf(walk)) throw new Overtaken(walk);
    return walk;
  }

  /** @param {Walk} walk @param {Move} sent @returns {Promise<Walk>} */
  async #send({ id, version }, { move, receipt }) {
    try {
      return this.take(await call(`/api/walks/${id}/moves`, { move, version, receipt }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 403) throw new Refusal("Allow cookies to walk here.", 403);
      if (error.status !== 409) throw error;
    }
    // A stale version means that another tab moved, or that only the answer was lost.
    const walk = await this.fetch(id);
    if (walk.receipt !== receipt) throw new Overtaken(walk);
    return walk;
  }

  /** @param {string} id */
  async fetch(id) {
    return this.take(await call(`/api/walks/${id}`));
  }

  /** A walk of the visitor's own: a new one, or a copy of the one shown. */
  make() {
    this.#making ??= call("/api/walks", this.walk ? { copy: this.walk.id } : this.source)
      .then((walk) => this.take(walk, true))
      .finally(() => {
        this.#making = undefined;
      });
    return this.#making;
  }

  /** @param {Walk} walk */
  take(walk, made = false) {
    this.walk = walk;
    this.onanswer(walk, made);
    return walk;
  }
}

/** @param {Walk} walk */
const placeOf = ({ step, frame }) => JSON.stringify([step, frame.tokens, frame.marks]);
