/** A slider and a field that choose one of any number of steps. */

import { find } from "../dom.js";

const NOTCHES = 2000n; // With more steps than this, the slider skips some.

export class Scrubber {
  #slider;
  #field;
  #last = 0n;

  /** @param {string} slider @param {string} field @param {(step: bigint) => void} choose */
  constructor(slider, field, choose) {
    this.#slider = find(slider, HTMLInputElement);
    this.#field = find(field, HTMLInputElement);
    this.#slider.addEventListener("input", () => {
      choose((BigInt(this.#slider.value) * this.#last) / this.#notches);
    });
    this.#field.addEventListener("input", () => this.#field.setCustomValidity(""));
    this.#field.addEventListener("keyup", ({ key }) => {
      if (key === "Enter" && this.#field.validity.valid) this.#field.blur();
    });
    this.#field.addEventListener("change", () => {
      const digits = this.#field.value.replace(/[\s,_]/g, "");
      if (/^\d+$/.test(digits) && BigInt(digits) <= this.#last) return choose(BigInt(digits));
      this.#field.setCustomValidity(`Give a step from 0 to ${this.#last.toLocaleString("en")}.`);
      this.#field.reportValidity();
    });
  }

  get #notches() {
    return this.#last > NOTCHES ? NOTCHES : this.#last || 1n;
  }

  /** @param {bigint} step @param {bigint} last */
  show(step, last) {
    this.#last = last;
    this.#slider.max = `${last && this.#notches}`;
    this.#slider.value = `${last && (step * this.#notches + last - 1n) / last}`;
    this.#slider.ariaValueText = `${step} of ${last}`;
    this.#field.value = `${step}`;
  }
}

/** @param {bigint} step @param {bigint} first @param {bigint} last */
export function confine(step, first, last) {
  if (step > last) return last;
  if (step < first) return first;
  return step;
}
