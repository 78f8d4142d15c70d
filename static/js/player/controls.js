/** The buttons under the views: moves, Undo and Redo, the scrubber and Replay. */

import { clamp, find, hush, sleep, write } from "../dom.js";

const ANSWER = 50; // Milliseconds in which a near server answers, and the answer is painted.
const PAUSES = [60, 750]; // Between the steps of a replay. A long walk gets the short one.

export class Controls extends EventTarget {
  #form = find("#controls", HTMLFormElement);
  #scrubber = find("#scrubber", HTMLInputElement);
  #replay = find("#replay", HTMLButtonElement);
  #step = 0;
  #steps = 0;
  /** @type {object | undefined} stands for the replay that is running */ #playing;
  #send;

  /** @param {(move: string) => Promise<void>} send */
  constructor(send) {
    super();
    this.#send = send;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const button = event.submitter;
      if (!(button instanceof HTMLButtonElement)) return;
      const sent = this.move(button.value);
      if ("plays" in button.dataset) this.#play(sent);
    });
    this.#scrubber.addEventListener("input", () => this.move(`seek:${this.#scrubber.value}`));
    this.#replay.addEventListener("click", () => {
      if (this.#playing) this.pause();
      else if (this.#step < this.#steps) this.#play();
      else if (this.#steps) this.move("restart");
    });
  }

  /** A move by hand, which ends any replay. @param {string} move */
  move(move) {
    this.pause();
    hush(ANSWER);
    this.dispatchEvent(new Event("move"));
    return this.#send(move);
  }

  pause() {
    this.#playing = undefined;
    this.#label();
  }

  /** @param {Walk | null} walk @param {boolean} busy whether more moves are on their way */
  show(walk, busy) {
    [this.#step, this.#steps] = walk ? [walk.step, walk.steps] : [0, 0];
    const counter = `${this.#step} of ${this.#steps}`;
    this.#scrubber.max = `${this.#steps}`;
    if (!busy) this.#scrubber.value = `${this.#step}`;
    this.#scrubber.ariaValueText = counter;
    find("#counter", HTMLElement).textContent = counter;
    const left = { undo: this.#step, restart: this.#step, redo: this.#steps - this.#step };
    for (const [move, steps] of Object.entries(left)) {
      find(`[value=${move}]`, HTMLElement, this.#form).ariaDisabled = `${steps === 0}`;
    }
    for (const button of this.#form.querySelectorAll("button")) {
      button.classList.toggle("hinted", button.value === walk?.frame.hint);
    }
    this.#label();
  }

  /** @param {Promise<void>} [after] a move whose outcome is to be seen first */
  async #play(after) {
    const run = {};
    this.#playing = run;
    if (after) await after.then(() => sleep(PAUSES[1] * 1.5));
    while (this.#playing === run && this.#step < this.#steps) {
      await this.#send("redo");
      if (this.#step < this.#steps) await sleep(clamp(15_000 / this.#steps, PAUSES[0], PAUSES[1]));
    }
    if (this.#playing === run) this.pause();
  }

  #label() {
    const idle = this.#step < this.#steps ? "Play" : "Replay";
    write(this.#replay, this.#playing ? "Pause" : idle);
    this.#replay.ariaDisabled = `${this.#steps === 0}`;
  }
}
