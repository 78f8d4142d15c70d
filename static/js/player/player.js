/**
 * The one player of walks, lessons and stories. It sends moves to a source of steps, and shows
 * each position that the source reports. Every source knows "undo", "redo", "restart" and "seek:N".
 *
 * Its events: "move" before a move is sent, "step" when the position has changed, "painted" when
 * the views have caught up, and "puzzle" when the views or the source are new.
 */

import { clamp, prefersReducedMotion, sleep, write } from "../dom.js";
import { bindKeys, onKey } from "../keys.js";
import { bindMaximising } from "../maximising.js";
import { Stage } from "../view/stage.js";
import { bindPresenting } from "./presenting.js";
import { Scrubber } from "./scrubber.js";

const CONTROLS = "form[data-controls]"; // Its buttons are moves.
const MAX_ANIMATED = 200; // Steps. A longer way is shown only by where it ends.

export class Player extends EventTarget {
  #watchButton;
  #scrubber;
  /** @type {object | undefined} stands for the playing that is going on */ #run;
  #steps;

  /**
   * @param {HTMLElement} root the figure's element, in which it finds all its parts
   * @param {Steps} steps
   * @param {PuzzleHistory} [history] a puzzle's page has one, in which Undo and Redo lead to other puzzles
   */
  constructor(root, steps, history = { offers: () => false, route: (_, make) => make() }) {
    super();
    this.history = history;
    this.root = root;
    this.stage = new Stage(root);
    // A level has neither.
    this.#watchButton = root.querySelector(".watch");
    const scrubber = root.querySelector(".scrubber");
    this.#scrubber = scrubber && new Scrubber(scrubber, (step) => this.move(`seek:${step}`, true));
    this.#steps = steps;
    this.position = steps.position;
    this.stage.mount(this.frame);
    this.open(steps);
    this.#listen();
  }

  get frame() {
    return this.position.frame;
  }

  /** Goes on with another source, from where that stands. @param {Steps} steps */
  open(steps) {
    this.#steps.onstep = () => {};
    steps.onstep = (position, walked) => this.#show(position, walked);
    [this.#steps, this.position] = [steps, steps.position];
    this.#showFootprints(this.position.step);
    this.pause();
    this.dispatchEvent(new Event("puzzle"));
  }

  /** Takes up the same puzzle's views, after they were drawn again. */
  remount() {
    this.#showFootprints(this.position.step);
    this.stage.mount(this.frame);
    this.dispatchEvent(new Event("puzzle"));
  }

  /** A move by hand, which ends any playing. @param {string} move @param {boolean} [scrubbed] */
  move(move, scrubbed) {
    this.pause();
    this.dispatchEvent(new CustomEvent("move", { detail: move }));
    return this.#steps.send(move, scrubbed);
  }

  /** Makes a move, and then plays to the last step. @param {string} move */
  async play(move) {
    const [run, sent] = [{}, this.move(move)];
    this.#run = run;
    this.#label();
    await sent;
    for (let made = move; this.#run === run && !this.#atEnd; made = "redo") {
      await sleep(this.#steps.dwell(made) / this.#speed);
      if (this.#run === run) await this.#steps.send("redo");
    }
    if (this.#run === run) this.pause();
  }

  pause() {
    this.#run = undefined;
    this.#label();
  }

  get #atEnd() {
    return this.position.step === this.position.last;
  }

  get #speed() {
    const speed = this.root.querySelector(".speed");
    return speed instanceof HTMLSelectElement ? Number(speed.value) : 1;
  }

  #listen() {
    bindKeys(this.root);
    bindPresenting(this.root);
    this.addEventListener("puzzle", bindMaximising(this.root));
    this.root.addEventListener("submit", (event) => {
      const button = event.submitter;
      if (!(button instanceof HTMLButtonElement && button.form?.matches(CONTROLS))) return;
      event.preventDefault();
      const move = moveOf(button);
      this.history.route(
        move,
        () => void ("plays" in button.dataset ? this.play(move) : this.move(move)),
      );
    });
    this.#watchButton?.addEventListener("click", () => {
      if (this.#run) this.pause();
      else if (!this.#atEnd) this.play("redo");
      else if (this.position.last) this.play("restart");
    });
    onKey(this.root, (event) => {
      const step = { Home: 0n, End: this.position.last }[event.key];
      if (step === undefined || !this.#steps.recorded) return;
      event.preventDefault();
      this.move(`seek:${step}`);
    });
  }

  /** @param {Position} position @param {number} walked as in Steps.onstep */
  async #show(position, walked) {
    this.position = position;
    this.dispatchEvent(new Event("step"));
    this.#label();
    let pace = walked > 0 && walked <= MAX_ANIMATED ? 1 / this.#speed : 0;
    if (pace && walked > 1 && !this.#steps.busy && !prefersReducedMotion()) {
      const pause = clamp(1600 / walked, 16, 260);
      pace = pause / 650;
      let step = position.step - BigInt(walked);
      for (const frame of (await this.#steps.before?.(walked - 1)) ?? []) {
        if (position !== this.position) return;
        for (const view of this.stage.views.values()) view.paint(frame, pace);
        this.#showFootprints(++step);
        await sleep(pause);
      }
    }
    if (position !== this.position) return;
    this.stage.paint(position.frame, pace);
    this.#showFootprints(position.step);
    this.dispatchEvent(new Event("painted"));
  }

  /** @param {bigint} step */
  #showFootprints(step) {
    this.stage.showFootprints(this.#steps.footprints(step));
  }

  #label() {
    const { step, last, frame } = this.position;
    const spent = [...(step ? [] : ["undo", "restart"]), ...(this.#atEnd ? ["redo"] : [])];
    for (const button of this.root.querySelectorAll(`${CONTROLS} button`)) {
      if (!(button instanceof HTMLButtonElement)) continue;
      const idle = spent.includes(moveOf(button)) && !this.history.offers(moveOf(button));
      if (!("always" in button.dataset)) {
        button.ariaDisabled = `${button === this.#watchButton ? !last : idle}`;
      }
      button.classList.toggle("hinted", moveOf(button) === frame.hint);
    }
    if (this.#watchButton)
      write(this.#watchButton, this.#run ? "Pause" : this.#atEnd ? "Replay" : "Watch");
    this.#scrubber?.show(step, last, this.#steps.busy);
  }
}

/** Its value is for a page without scripts, where that differs. @param {HTMLButtonElement} button */
const moveOf = (button) => button.dataset.move ?? button.value;
