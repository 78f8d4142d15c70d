/** Steps through a lesson or a story. Steps are BigInts: a tower of 64 disks has very many. */

import { bindKeys, find, sleep } from "../dom.js";
import { FLIGHT } from "../view/flights.js";
import { Stage } from "../view/stage.js";
import { bindPresenting } from "./presenting.js";
import { confine, Scrubber } from "./scrubber.js";

/** @returns {ReelBoot} */
export const reelBoot = () => JSON.parse(find("#boot", HTMLScriptElement).text);

export class Projector extends EventTarget {
  stage = new Stage(() => {});
  /** @type {Frame} */ frame;
  /** @type {Map<bigint, Frame>} */ #frames = new Map();
  /** @type {object | undefined} stands for the playing that is going on */ #playing;
  #replay = find("#replay", HTMLButtonElement);
  #speed = find("#speed", HTMLSelectElement);
  #scrubber = new Scrubber("#scrubber", "#jump", (step) => this.choose(step));
  #fetchFrom;

  /**
   * @param {ReelBoot} boot
   * @param {(first: bigint) => Promise<Frame[]>} [fetchFrom] gets frames that the page lacks
   */
  constructor({ step, length, first = "0", frames }, fetchFrom) {
    super();
    this.step = BigInt(step);
    this.last = BigInt(length) - 1n;
    this.#fetchFrom = fetchFrom;
    this.#keep(BigInt(first), frames);
    this.frame = frames[Number(this.step - BigInt(first))];
    document.documentElement.classList.add("scripts");
    this.stage.mount(this.frame);
    this.#listen();
    this.#label();
  }

  /** A step chosen by hand, which ends any playing. @param {bigint} step */
  choose(step) {
    this.pause();
    return this.#go(confine(step, 0n, this.last));
  }

  pause() {
    this.#playing = undefined;
    this.#label();
  }

  #listen() {
    bindKeys();
    bindPresenting();
    find("#stepping", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const stride = event.submitter?.id === "next" ? 1n : -1n;
      const asked = new CustomEvent("stride", { detail: stride, cancelable: true });
      if (this.dispatchEvent(asked)) this.choose(this.step + stride);
    });
    this.#replay.addEventListener("click", () => (this.#playing ? this.pause() : this.#play()));
    document.addEventListener("keydown", ({ key, target }) => {
      if (target instanceof Element && target.closest("input, select, dialog")) return;
      if (key === "Home" || key === "End") this.choose(key === "Home" ? 0n : this.last);
    });
  }

  /** @param {bigint} step */
  async #go(step) {
    const pace = step === this.step + 1n ? 1 / Number(this.#speed.value) : 0;
    this.step = step;
    this.#label();
    if (!this.#frames.has(step) && this.#fetchFrom) {
      const first = confine(step - 10n, 0n, step);
      this.#keep(first, await this.#fetchFrom(first));
    }
    const frame = this.#frames.get(step);
    if (!frame || step !== this.step) return;
    this.frame = frame;
    this.stage.paint(frame, pace);
    this.dispatchEvent(new Event("step"));
  }

  /** @param {bigint} first @param {Frame[]} frames */
  #keep(first, frames) {
    for (const [index, frame] of frames.entries()) this.#frames.set(first + BigInt(index), frame);
  }

  async #play() {
    const run = {};
    this.#playing = run;
    await this.#go(this.step < this.last ? this.step + 1n : 0n);
    while (this.#playing === run && this.step < this.last) {
      const reading = Math.min(700 + 22 * this.frame.caption.length, 6000);
      await sleep((reading + (this.frame.flights ? FLIGHT / 2 : 0)) / Number(this.#speed.value));
      if (this.#playing === run) await this.#go(this.step + 1n);
    }
    if (this.#playing === run) this.pause();
  }

  #label() {
    const idle = this.step < this.last ? "Play" : "Replay";
    this.#replay.textContent = this.#playing ? "Pause" : idle;
    this.#scrubber.show(this.step, this.last);
    find("#previous", HTMLElement).ariaDisabled = `${this.step === 0n}`;
    find("#next", HTMLElement).ariaDisabled = `${this.step === this.last}`;
  }
}
