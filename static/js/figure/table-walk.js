/** A walk with no server, by a table of moves that Python made. See web/engine/move_table.py. */

import { clamp } from "../dom.js";
import { Visits } from "../player/visits.js";
import { counting, PlaceRules, PressRules } from "./table-rules.js";

const DWELL = 700; // Milliseconds.

/** @typedef {import("./table-rules.js").Table} Table */
/** @typedef {import("./table-rules.js").PlacedFrame} PlacedFrame */

/** @implements {Steps} */
export class TableWalk {
  /** @type {Steps["onstep"]} */ onstep = () => {};
  /** @type {{frame: PlacedFrame, led: boolean}[]} led, if part of the way was found for the reader */
  #steps;
  #visits = new Visits();
  #rules;
  #endings;
  #isWhole; // Whether it began at the start, so that its moves can be held against the fewest.

  /**
   * @param {Table} table
   * @param {{frame: PlacedFrame, footprints?: Iterable<string>}} [from] a story's step to go on from
   */
  constructor(table, from) {
    const rules = "presses" in table ? new PressRules(table) : new PlaceRules(table);
    const goesOn = from?.frame.place !== undefined && rules.has(from.frame.place);
    const frame = rules.begin(goesOn ? from.frame : undefined);
    this.#rules = rules;
    this.#endings = table.endings;
    this.#isWhole = frame.place === rules.start;
    this.#steps = [{ frame, led: false }];
    this.#record(0, [...((goesOn && from.footprints) || []), ...(frame.visits ?? [])]);
    /** @type {Position} */ this.position = { step: 0n, last: 0n, frame };
  }

  /** @param {string} move */
  async send(move) {
    const now = Number(this.position.step);
    const sought = move.startsWith("seek:") ? Number(move.slice("seek:".length)) : undefined;
    const step = { undo: now - 1, redo: now + 1, restart: 0 }[move] ?? sought;
    if (step === undefined) return this.#play(now, move);
    const within = clamp(step || 0, 0, this.#steps.length - 1);
    this.#show(within, within === now + 1 ? 1 : 0);
  }

  dwell() {
    return DWELL;
  }

  /** @param {bigint} step */
  footprints(step) {
    return this.#visits.footprints(step);
  }

  /** @param {number} count */
  async before(count) {
    const now = Number(this.position.step);
    return this.#steps.slice(Math.max(now - count, 0), now).map(({ frame }) => frame);
  }

  /** @param {number} now @param {string} move */
  #play(now, move) {
    const here = this.#steps[now];
    const way = this.#rules.play(here.frame, move);
    if (typeof way === "string") {
      return this.#show(now, 0, { ...here.frame, caption: way, via: undefined });
    }
    const led = here.led || way.length > 1;
    this.#steps.length = now + 1;
    for (const frame of way) {
      const step = this.#steps.length;
      if (frame.solved) frame.caption += this.#ending(step, led);
      this.#steps.push({ frame, led });
      this.#record(step, frame.visits ?? []);
    }
    this.#show(now + way.length, way.length);
  }

  /** @param {number} moves @param {boolean} led */
  #ending(moves, led) {
    if (!this.#endings) return "";
    const own = moves === this.#endings.fewest ? "best" : "longer";
    const sentence = this.#endings[!this.#isWhole ? "midway" : led ? "led" : own];
    return counting(sentence, moves);
  }

  /** @param {number} step @param {string[]} parts */
  #record(step, parts) {
    this.#visits.record({ since: step, firsts: parts.map((part) => [part, step]) });
  }

  /** @param {number} step @param {number} walked */
  #show(step, walked, frame = this.#steps[step].frame) {
    this.position = { step: BigInt(step), last: BigInt(this.#steps.length - 1), frame };
    this.onstep(this.position, walked);
  }
}
