/** What the Share dialog's story is: its title, steps, views and sentences, and the step shown. */

import { clamp, find, recall, remember } from "../dom.js";
import { Rewrites } from "./rewrites.js";

const MAX_STEPS = 2000n;
const OFFERED_STEPS = 50n; // Of a walk or lesson that has more than that.

/** @typedef {{title: string, range: string[], steps: string, texts: Rewrites["texts"]}} Typed */
/** @typedef {Awaited<ReturnType<DraftForm["story"]>>} Story */

export class DraftForm {
  #form = find("#draft", HTMLFormElement);
  #sentence = find("#sentence", HTMLTextAreaElement);
  #title = find("[name=title]", HTMLInputElement, this.#form);
  #first = find("[name=first]", HTMLInputElement, this.#form);
  #last = find("[name=last]", HTMLInputElement, this.#form);
  #rewrites = new Rewrites({});
  /** @type {Draft} */ #draft = {};
  #step = 0n;
  /** @type {bigint | undefined} the step whose sentence is in the field */ #written;
  #extent = ""; // Of the walk or lesson. A typed range holds while this stays the same.

  constructor() {
    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#sentence) this.#rewrites.set(this.#step, this.#sentence.value);
      const [title, range] = [this.#title.value, [this.#first.value, this.#last.value]];
      remember(this.#key, { title, range, steps: this.#extent, texts: this.#rewrites.texts });
    });
  }

  /** What was typed about it stays, across a reload too. @param {Draft} draft @param {Position} at */
  open(draft, { step, last }) {
    const end = draft.walk && !draft.lesson ? step : last; // A walk's later moves were undone.
    [this.#draft, this.#step, this.#extent] = [draft, step, `${end} of ${last}`];
    /** @type {Typed | null} */ const typed = recall(this.#key);
    const first = end < MAX_STEPS ? 0n : clamp(step, 0n, end - OFFERED_STEPS);
    const range = [first, end < MAX_STEPS ? end : first + OFFERED_STEPS].map(String);
    [this.#first.value, this.#last.value] = typed?.steps === this.#extent ? typed.range : range;
    this.#title.value = typed?.title ?? (draft.story ? this.#title.placeholder : "");
    [this.#rewrites, this.#written] = [new Rewrites(draft, typed?.texts), undefined];
  }

  get #key() {
    return `warpmaze-draft-${JSON.stringify(this.#draft)}`;
  }

  get #range() {
    return [this.#first, this.#last].map(({ value }) => BigInt(value.replace(/\D/g, "")));
  }

  get #boxes() {
    return [...this.#form.querySelectorAll("input")].filter(({ name }) => name === "views");
  }

  /** The step shown, as the story numbers it. */
  get step() {
    return this.#step - this.#range[0];
  }

  /** Goes to another step of the range. @param {bigint} stride from the one shown */
  turn(stride) {
    const [first, last] = this.#range;
    this.#step = clamp(this.#step + stride, first, last);
    const renumbered = first ? `, the story's step ${this.step}` : "";
    find("#draft-step", HTMLElement).textContent = `${this.#step}${renumbered}`;
    // Until this step's sentence has come, there is nothing to rewrite.
    if (this.#step !== this.#written) {
      [this.#written, this.#sentence.value, this.#sentence.disabled] = [undefined, "", true];
    }
  }

  /** @param {string} caption of the step shown */
  offer(caption) {
    if (this.#step === this.#written) return;
    [this.#written, this.#sentence.value, this.#sentence.disabled] = [this.#step, caption, false];
  }

  /** What the server makes the story from. */
  async story() {
    const [first, last] = this.#range;
    return {
      ...this.#draft,
      title: this.#title.value,
      first: `${first}`,
      last: `${last}`,
      captions: await this.#rewrites.within(first, last, this.#step),
      views: this.#boxes.filter(({ checked }) => checked).map(({ value }) => value),
      layouts: Object.fromEntries(this.#boxes.map(({ value, dataset }) => [value, dataset.drawn])),
    };
  }

  /** The id of this page's story, if the draft changes nothing of it. @param {Story} story */
  unchanged({ story, title, first, last, captions }) {
    const whole = first === "0" && this.#extent === `${last} of ${last}`;
    const asShown = this.#boxes.every((box) => box.checked === box.defaultChecked);
    const asTold = [this.#title.placeholder, ""].includes(title) && !Object.keys(captions).length;
    return whole && asShown && asTold ? story : undefined;
  }
}
