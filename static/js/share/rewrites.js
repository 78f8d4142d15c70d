/** An author's sentences. Each belongs to the step that it was written for, not to its number. */

import { call } from "../server.js";

export class Rewrites {
  /** @type {Record<string, string>} what stands at each step now */ #stamps = {};
  #draft;

  /** @param {Draft} draft @param {Record<string, Record<string, string>>} texts by step and stamp */
  constructor(draft, texts = {}) {
    this.#draft = draft;
    this.texts = texts;
  }

  /** Of a step that `within` was told is shown. @param {bigint} step @param {string} text */
  set(step, text) {
    this.texts[`${step}`] = { ...this.texts[`${step}`], [this.#stamps[`${step}`]]: text };
  }

  /**
   * The sentences that hold for a range, by step.
   * @param {bigint} first @param {bigint} last @param {bigint} shown the step that may be set next
   */
  async within(first, last, shown) {
    const steps = Object.keys(this.texts).filter((at) => BigInt(at) >= first && BigInt(at) <= last);
    const unknown = [...new Set([`${shown}`, ...steps])].filter((step) => !this.#stamps[step]);
    if (unknown.length) {
      const stamps = await call("/_/stories/stamps", { ...this.#draft, steps: unknown });
      Object.assign(this.#stamps, stamps);
    }
    const texts = steps.map((step) => [step, this.texts[step][this.#stamps[step]]]);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined));
  }
}
