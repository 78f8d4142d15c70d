/** The buttons under the views: moves, Undo and Redo, the scrubber and Replay. */

import { find, sleep } from "./dom.js";

const REPLAY_PAUSE = 750;

export class Controls {
  #form = find("#controls", HTMLFormElement);
  #scrubber = find("#scrubber", HTMLInputElement);
  #replay = find("#replay", HTMLButtonElement);
  #step = 0;
  #steps = 0;
  /** @type {object | undefined} stands for the replay that is running */ #playing;
  #send;

  /** @param {(move: string) => Promise<void>} send */
  constructor(send) {
    this.#send = send;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) this.move(event.submitter.value);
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
    this.#send(move);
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

  async #play() {
    const run = {};
    this.#playing = run;
    while (this.#playing === run && this.#step < this.#steps) {
      await this.#send("redo");
      if (this.#step < this.#steps) await sleep(REPLAY_PAUSE);
    }
    if (this.#playing === run) this.pause();
  }

  #label() {
    const idle = this.#step < this.#steps ? "Play" : "Replay";
    this.#replay.textContent = this.#playing ? "Pause" : idle;
    this.#replay.ariaDisabled = `${this.#steps === 0}`;
  }
}
