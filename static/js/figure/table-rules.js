/**
 * Looks moves up in the two kinds of table that each puzzle's table.py makes. `play` gives the
 * frame after each step of a move, or a sentence that says why it cannot be made.
 */

/**
 * @typedef {Frame & {place?: string}} PlacedFrame
 * @typedef {{fewest: number} & Record<"best" | "longer" | "led" | "midway", string>} Endings
 * @typedef {PlaceTable | PressTable} Table
 *
 * @typedef {object} PlaceTable
 * @property {string[]} moves
 * @property {(string | number)[][]} forms the JSON of frames, with numbered blanks
 * @property {Record<string, string>} places each one's frame, and one for each move, as filled forms
 * @property {string} start
 * @property {Partial<Frame>} [opening] what is said at the start
 * @property {Partial<Frame>[]} backdrops what many frames share; each has the first, unless it names another
 * @property {string[]} [growing] the marks that stay on their parts
 * @property {Record<string, string>} targets the places that a name stands for
 * @property {{there: string, far?: string}} refusals
 * @property {string[]} goals
 * @property {Endings} [endings]
 *
 * @typedef {object} PressTable
 * @property {string} lit in hexadecimal
 * @property {{light: string, switch: string}} ids
 * @property {[move: string, toggled: number[], sentence: string][]} presses by cell
 * @property {string[]} tasks for no light, for one and for more
 * @property {string} leaving
 * @property {Endings} endings
 */

const NO_MOVE = "That move cannot be made here.";

/** For a game whose places can be listed. */
export class PlaceRules {
  #table;

  /** @param {PlaceTable} table */
  constructor(table) {
    this.#table = table;
    this.start = table.start;
  }

  /** @param {string} place */
  has(place) {
    return Object.hasOwn(this.#table.places, place);
  }

  /** @param {PlacedFrame} [story] its step @returns {PlacedFrame} */
  begin(story) {
    const place = story?.place ?? this.start;
    const opening = place === this.start ? this.#table.opening : {};
    const frame = this.#frame(place, opening);
    // A lesson may use the same marks for other things than a walk.
    if (!story?.tokens?.walker) return frame;
    for (const mark of ["last", "before", ...(this.#table.growing ?? [])]) {
      if (story.marks?.[mark]) frame.marks[mark] = story.marks[mark];
    }
    return frame;
  }

  /** @param {PlacedFrame} frame @param {string} move @returns {PlacedFrame[] | string} */
  play(frame, move) {
    const { moves, targets, refusals } = this.#table;
    const { place = "" } = frame;
    if (moves.includes(move)) {
      const news = this.#entry(place, 1 + moves.indexOf(move));
      return news.place ? [this.#next(frame, news)] : news.caption;
    }
    const name = frame.targets?.[move] ?? move.match(/^to:(.+)/)?.[1];
    if (!name) return NO_MOVE;
    const ends = this.has(name) || !Object.hasOwn(targets, name) ? name : targets[name];
    const way = this.#route(place, ends.split(" "));
    if (!way) return refusals.far ?? NO_MOVE;
    if (!way.length) return refusals.there;
    let reached = frame;
    return way.map((news) => {
      reached = this.#next(reached, news);
      return reached;
    });
  }

  /** The entries along a shortest way. @param {string} start @param {string[]} ends */
  #route(start, ends) {
    /** @type {Map<string, {from: string, news: PlacedFrame} | undefined>} */
    const found = new Map([[start, undefined]]);
    for (const from of found.keys()) {
      if (ends.includes(from)) {
        const way = [];
        for (let leg = found.get(from); leg; leg = found.get(leg.from)) way.push(leg.news);
        return way.reverse();
      }
      for (const index of this.#table.moves.keys()) {
        const news = this.#entry(from, 1 + index);
        if (news.place && !found.has(news.place)) found.set(news.place, { from, news });
      }
    }
    return undefined;
  }

  /** The table cannot know where one has been, so that is handed down. @param {Frame} old @param {PlacedFrame} news */
  #next({ marks: old = {} }, { place = "", ...news }) {
    const frame = this.#frame(place, news);
    const { marks } = frame;
    marks.last ??= old.last ?? [];
    marks.before = (`${marks.last}` === `${old.last}` ? old.before : old.last) ?? [];
    for (const mark of this.#table.growing ?? []) {
      marks[mark] = [...new Set([...(old[mark] ?? []), ...marks[mark]])];
    }
    return { ...frame, solved: this.#table.goals.includes(place) };
  }

  /** @param {string} place @param {Partial<Frame>} [news] */
  #frame(place, news = {}) {
    const { backdrop = 0, ...standing } = this.#entry(place, 0);
    const shared = this.#table.backdrops[backdrop];
    const marks = { ...shared.marks, ...standing.marks, ...news.marks };
    const tokens = { ...shared.tokens, ...standing.tokens, ...news.tokens };
    return { ...shared, ...standing, ...news, marks, tokens, place };
  }

  /** @param {string} place @param {number} column @returns {PlacedFrame & {backdrop?: number}} */
  #entry(place, column) {
    const [form, ...words] = this.#table.places[place].split(",")[column].split(" ");
    const pieces = this.#table.forms[Number(form)];
    return JSON.parse(pieces.map((it) => (typeof it === "number" ? words[it] : it)).join(""));
  }
}

/** For Lights Out. A place is the set of switches that are pressed, in hexadecimal. */
export class PressRules {
  start = "0";
  #table;

  /** @param {PressTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {string} place */
  has(place) {
    return /^[0-9a-f]+$/.test(place) && !(bits(place) >> BigInt(this.#table.presses.length));
  }

  /** @param {PlacedFrame} [story] its step @returns {PlacedFrame} */
  begin(story) {
    const frame = this.#frame(bits(story?.place ?? this.start));
    return { ...frame, caption: counting(this.#table.tasks[Math.min(frame.lit, 2)], frame.lit) };
  }

  /** @param {PlacedFrame} old @param {string} move @returns {PlacedFrame[] | string} */
  play({ place = "" }, move) {
    const { presses, ids, leaving } = this.#table;
    const cell = presses.findIndex(([its]) => its === move);
    if (cell < 0) return NO_MOVE;
    const frame = this.#frame(bits(place) ^ bit(cell));
    const caption = presses[cell][2] + (frame.solved ? "" : counting(leaving, frame.lit));
    const last = [ids.switch + cell, ids.light + cell];
    return [{ ...frame, caption, marks: { ...frame.marks, last } }];
  }

  /** @param {bigint} pressed */
  #frame(pressed) {
    const { presses, ids, lit: first } = this.#table;
    const toggled = presses.flatMap(([, lights], cell) => (pressed & bit(cell) ? lights : []));
    const on = toggled.reduce((set, light) => set ^ bit(light), bits(first));
    const marks = { on: bitset(ids.light, on), done: bitset(ids.switch, pressed) };
    const lit = on.toString(2).replaceAll("0", "").length;
    return { place: pressed.toString(16), marks, lit, solved: !lit };
  }
}

/** @param {number} index */
const bit = (index) => 1n << BigInt(index);

/** @param {string} hexadecimal */
const bits = (hexadecimal) => BigInt(`0x${hexadecimal}`);

/** @param {string} prefix @param {bigint} set */
const bitset = (prefix, set) => (set ? [`${prefix}#${set.toString(16)}`] : []);

/** @param {string} sentence @param {number} count */
export const counting = (sentence, count) =>
  sentence.replace("{count}", count.toLocaleString("en"));
