/** A story that its reader can leave for a walk, by a table of moves that Python made. */

import { Visited } from "../view/footprints.js";
import { Timeline } from "./timeline.js";

const PROMPT = "Walk with Back and Forward, or with the arrow keys.";

export class FreeWalk extends Timeline {
  /** @type {Frame | undefined} what is shown in place of the story's step */ walking;
  #footprints = new Visited();

  /** @param {TimelineBoot} boot @param {MoveTable} table */
  constructor(boot, table) {
    super(boot);
    this.table = table;
  }

  /** "walk" leaves the story, "<" and ">" go on, and all else returns to it. @param {string} move */
  async send(move) {
    const side = ["<", ">"].indexOf(move);
    if (move === "walk") this.walking = this.#start();
    else this.walking = this.walking && side >= 0 ? this.#next(this.walking, side) : undefined;
    for (const part of this.walking?.visits ?? []) this.#footprints.add(part);
    if (this.walking) this.onstep({ ...this.position, frame: this.walking }, 1);
    else await super.send(move === "return" ? `seek:${this.position.step}` : move);
  }

  /** @param {bigint} step */
  footprints(step) {
    return this.walking ? this.#footprints : super.footprints(step);
  }

  /** Where the story's walker stands, with its footprints, or else afresh. @returns {Frame} */
  #start() {
    const { tokens = {}, marks = {} } = this.position.frame;
    const here = { tokens, marks: { last: marks.last ?? [], before: marks.before ?? [] } };
    const goesOn = tokens.walker in this.table.moves;
    this.#footprints = new Visited(goesOn ? super.footprints(this.position.step) : []);
    return { ...(goesOn ? here : this.table.first), caption: PROMPT };
  }

  /** @param {Frame} frame @param {number} side 0 for back, 1 for forward */
  #next({ tokens = {}, marks: old = {} }, side) {
    const next = this.table.moves[tokens.walker][side];
    // The table cannot know where the walker has been, so the last node is handed down here.
    const last = next.marks?.last ?? old.last;
    const before = `${last}` === `${old.last}` ? old.before : old.last;
    const marks = { ...next.marks, last: last ?? [], before: before ?? [] };
    return { ...next, marks, tokens: { ...tokens, ...next.tokens } };
  }
}
