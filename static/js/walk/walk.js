/**
 * The steps of the visitor's walk. Moves are sent one at a time, in order. One whose frame the
 * server has sent ahead is shown at once, and shown again only if the server's answer differs.
 */

import { clamp } from "../dom.js";
import { Visits } from "../player/visits.js";
import { call, Refusal, report } from "../server.js";
import { skipFrames } from "../view/animation.js";
import { Overtaken, StoredWalk } from "./stored-walk.js";
import { handOver } from "./unsent.js";

const ANSWER = 50; // Milliseconds in which a near server answers, and the answer is painted.

/** @implements {Steps} */
export class ServerWalk {
  /** @type {Steps["onstep"]} */ onstep = () => {};
  /** @type {(Move & {shown?: Standing})[]} those not answered yet */ #queue = [];
  /** @type {Standing} where the walk stood before them */ #settled;
  /** @type {Promise<void> | undefined} */ #sending;
  #visits = new Visits();
  #stored;

  /** @param {Boot} boot @param {() => void} onmade is called for a new walk or a copy */
  constructor({ source, walk, frame, ahead, footprints }, onmade) {
    this.source = source;
    this.#stored = new StoredWalk({ source, walk }, (answer, made) => {
      this.#visits.record(answer.footprints);
      if (made) onmade();
    });
    this.#settled = walk ?? { version: 0, step: 0, steps: 0, frame, ahead };
    this.position = positionOf(this.#settled);
    this.#visits.record(walk?.footprints ?? footprints);
    const unsent = handOver(walk, () => ({ walk: this.walk, moves: this.#queue }));
    if (unsent) this.#sending = this.#drain(unsent);
  }

  get walk() {
    return this.#stored.walk;
  }

  /** Queues a move. @param {string} move @param {boolean} [scrubbed] */
  send(move, scrubbed) {
    // Only the last stop of a scrubber matters. The first in the queue is already on its way.
    const waiting = this.#queue.slice(1).at(-1)?.move;
    if (scrubbed && waiting?.split(":")[0] === move.split(":")[0]) this.#queue.pop();
    this.#queue.push({ move, receipt: Math.random().toString(36).slice(2) });
    this.#sending ??= this.#drain();
    this.#showAhead();
    if (this.busy) skipFrames(ANSWER);
    return this.#sending;
  }

  /** A long walk plays faster, and a solution is shown for a while first. @param {string} move */
  dwell(move) {
    return move === "redo" ? clamp(15_000 / Number(this.position.last), 60, 750) : 1125;
  }

  /** @param {number} count */
  async before(count) {
    const { id, step, way } = this.walk ?? { step: 0 };
    if (way) return way;
    return (await call(`/_/walks/${id}/frames?first=${step - count}&last=${step - 1}`)).frames;
  }

  /** @param {bigint} step */
  footprints(step) {
    return this.#visits.footprints(step);
  }

  get busy() {
    return this.#queue.some(({ shown }) => !shown);
  }

  /** Done when no move is left waiting. */
  async sent() {
    await this.#sending;
  }

  /** The stored walk, once all moves are in. It is made if the puzzle has none yet. */
  async stored() {
    await this.sent();
    return this.walk ?? this.#stored.make();
  }

  /** Goes on with a copy of someone else's walk. */
  async takeOver() {
    this.catchUp(await this.#stored.make());
  }

  /** Shows moves that were made elsewhere, unless some from here are on their way. @param {Walk} news */
  catchUp(news) {
    if (this.#sending) return false;
    this.#settle(this.#stored.take(news), news.way ? news.way.length + 1 : 0);
    return true;
  }

  /** Shows the queue's moves, as far as their frames are known. */
  #showAhead() {
    let standing = this.#settled;
    for (const queued of this.#queue) {
      const next = foresee(standing, queued.move);
      if (!next) return;
      const { step, frame } = next;
      const walked = step - standing.step;
      const firsts = (frame.visits ?? []).map((part) => /** @type {const} */ ([part, step]));
      if (walked) this.#visits.record({ since: step, firsts });
      const known = queued.shown;
      queued.shown = standing = next;
      if (!known) this.#show(next, walked);
    }
  }

  /** @param {import("./unsent.js").Unsent} [unsent] */
  async #drain(unsent) {
    document.documentElement.toggleAttribute("data-saving", true);
    try {
      if (unsent) await this.#resume(unsent).catch(report);
      while (this.#queue.length) await this.#deliver(this.#queue[0]);
    } finally {
      this.#sending = undefined;
      document.documentElement.toggleAttribute("data-saving", false);
    }
  }

  /** The first unsent move was on its way, and may have counted. @param {import("./unsent.js").Unsent} unsent */
  async #resume({ walk, moves }) {
    this.#queue.push(...moves);
    if (!walk) return;
    this.#settled = { ...this.#settled, ahead: {} };
    const now = await this.#stored.fetch(walk.id);
    if (moves.length && now.version !== walk.version) this.#queue.shift();
    this.#settle(now, 0);
  }

  /** @param {Move & {shown?: Standing}} queued */
  async #deliver(queued) {
    /** @type {Walk} */ let answer;
    try {
      answer = await this.#stored.move(queued);
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) this.#stored.walk = null;
      this.#queue.shift();
      if (error instanceof Overtaken) {
        this.#queue.length = 0; // Those behind it were meant for the same place.
        this.#settle(error.walk, 0);
      } else if (queued.shown) this.#settle({ ...this.#settled, ahead: {} }, 0); // Wrongly foreseen.
      return report(error);
    }
    this.#queue.shift();
    const walked = answer.step - this.#settled.step;
    const jumped = queued.shown || (queued.move.startsWith("seek:") && walked > 1);
    if (queued.shown && same(queued.shown, answer)) {
      this.#settled = answer;
      this.#showAhead();
    } else this.#settle(answer, jumped ? 0 : walked);
  }

  /** Shows where the walk really stands, and goes on from there. @param {Standing} standing @param {number} walked */
  #settle(standing, walked) {
    this.#settled = standing;
    for (const queued of this.#queue) queued.shown = undefined;
    this.#show(standing, walked);
    this.#showAhead();
  }

  /** @param {Standing} standing @param {number} walked */
  #show(standing, walked) {
    this.position = positionOf(standing);
    this.onstep(this.position, walked);
  }
}

/** Where a move leads, if the server has told. @param {Standing} from @param {string} move @returns {Standing | undefined} */
function foresee(from, move) {
  const { frame, ahead, blocked } = from.ahead?.[move] ?? {};
  if (!frame) return undefined;
  if (blocked) return { ...from, frame };
  return { version: from.version + 1, step: from.step + 1, steps: from.step + 1, frame, ahead };
}

/** @param {Standing[]} two */
function same(...two) {
  const [one, other] = two.map((s) => JSON.stringify([s.version, s.step, s.steps, s.frame]));
  return one === other;
}

/** @param {Standing} standing @returns {Position} */
const positionOf = ({ step, steps, frame }) => ({ step: BigInt(step), last: BigInt(steps), frame });
