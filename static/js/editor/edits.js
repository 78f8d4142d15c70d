/** Changes that a click makes to the puzzle's text. Undo and Redo take them in turn with the moves. */

import { call, report } from "../server.js";
import { same } from "./editor.js";

/** @typedef {{source: Source, id?: string}} Version a text, and the walk on it if there is one */
/** @typedef {{to: Version, from: Source, step: bigint}} Way open while the page is at that text and step */

export class Edits {
  /** @type {Record<string, Way[] | undefined>} */ #ways = {};
  /** @type {Promise<unknown>} each edit starts from the text that the one before gave */
  #queue = Promise.resolve();
  #pending = 0;
  #session;
  #editor;

  /** @param {import("../walk/session.js").Session} session @param {import("./editor.js").Editor} editor */
  constructor(session, editor) {
    this.#session = session;
    this.#editor = editor;
    const { player } = session;
    player.edits = this;
    player.addEventListener("step", () => {
      const undone = this.#ways.redo?.at(-1);
      if (undone && player.position.step > undone.step) this.#ways.redo = [];
    });
  }

  /** Whether "undo" or "redo" would now take an edit. @param {string} move */
  offers(move) {
    return this.#way(move) !== undefined;
  }

  /** Takes over such a move. One that comes while an edit is on its way waits. @param {string} move */
  claims(move) {
    const ours = this.#pending ? move === "undo" || move === "redo" : this.offers(move);
    if (ours) this.#inTurn(() => this.#take(move));
    return ours;
  }

  /**
   * Has the server change the text of the puzzle that is shown.
   * @param {string} path of the route, which answers as `edited` in web/routes/editing.py
   * @param {object} change
   */
  make(path, change) {
    return this.#inTurn(async () => {
      const before = await this.#now();
      const { walk, ...source } = await call(path, { ...before, ...change });
      this.#ways.redo = [];
      const back = { to: before, from: source, step: BigInt(walk?.step ?? 0) };
      await this.#go({ source, id: walk?.id }, "undo", back);
    });
  }

  /** @param {string} move */
  #way(move) {
    const [way, { step }] = [this.#ways[move]?.at(-1), this.#session.player.position];
    return way && way.step === step && same(way.from, this.#editor.source) ? way : undefined;
  }

  /** @param {string} move */
  async #take(move) {
    const way = this.#way(move);
    if (!way) return this.#session.player.move(move);
    const before = await this.#now();
    this.#ways[move]?.pop();
    const step = BigInt(way.to.id ? (await call(`/api/walks/${way.to.id}`)).step : 0);
    const back = { to: before, from: way.to.source, step };
    await this.#go(way.to, move === "undo" ? "redo" : "undo", back);
  }

  /** @param {Version} version @param {string} move that will lead back @param {Way} back */
  #go({ source, id }, move, back) {
    this.#ways[move] = [...(this.#ways[move] ?? []), back];
    return this.#editor.replace(source, "edited", id);
  }

  /** @returns {Promise<Version>} */
  async #now() {
    const { steps } = this.#session;
    await steps.sent();
    return { source: steps.source, id: steps.walk?.id };
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#pending++;
    const run = () => task().finally(() => this.#pending--);
    this.#queue = this.#queue.then(run, run).catch(report);
    return this.#queue;
  }
}
