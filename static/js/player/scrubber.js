/** A slider and a counter that choose one of any number of steps. A field may go with them. */

import { find, write } from "../dom.js";

const NOTCHES = 2000n; // With more steps than this, a slider that has a field skips some.

export class Scrubber {
  #slider;
  #counter;
  #field;
  #last = 0n;

  /** @param {Element} holder @param {(step: bigint) => void} choose */
  constructor(holder, choose) {
    /** @type {HTMLInputElement | null} */
    const field = holder.querySelector("[type=text]");
    this.#field = field;
    this.#counter = find("span", HTMLElement, holder);
    this.#slider = find("[type=range]", HTMLInputElement, holder);
    this.#slider.addEventListener("input", () => {
      choose((BigInt(this.#slider.value) * this.#last) / this.#notches);
    });
    field?.addEventListener("input", () => field.setCustomValidity(""));
    field?.addEventListener("keyup", ({ key }) => {
      if (key === "Enter" && field.validity.valid) field.blur();
    });
    field?.addEventListener("change", () => {
      const digits = field.value.replace(/[\s,_]/g, "");
      if (/^\d+$/.test(digits) && BigInt(digits) <= this.#last) return choose(BigInt(digits));
      field.setCustomValidity(`Give a step from 0 to ${this.#last.toLocaleString("en")}.`);
      field.reportValidity();
    });
  }

  get #notches() {
    return this.#field && this.#last > NOTCHES ? NOTCHES : this.#last || 1n;
  }

  /** @param {bigint} step @param {bigint} last @param {boolean} [busy] a later step is on its way */
  show(step, last, busy) {
    const counted = `${step} of ${last}`;
    this.#last = last;
    this.#slider.max = `${last && this.#notches}`;
    this.#slider.setAttribute("aria-valuetext", counted);
    write(this.#counter, this.#field ? `of ${last.toLocaleString("en")}` : counted);
    if (busy) return;
    this.#slider.value = `${last && (step * this.#notches + last - 1n) / last}`;
    if (this.#field) this.#field.value = `${step}`;
  }
}
