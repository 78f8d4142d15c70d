/** The Share dialog's draft: what an author has changed of one walk, lesson or story. */

import { clamp, find, recall, remember, write } from "../dom.js";

const MAX_STEPS = 2000n;
const OFFERED_STEPS = 50n; // Of a walk or lesson that has more than that.

/**
 * Whatever is not here follows the subject. Sentences are kept by step and by the server's stamp.
 * @typedef {{title?: string, first?: string, last?: string, views?: string[],
 *   sentences?: Record<string, Record<string, string>>}} Changes
 * @typedef {{title: string, last: string, rewritten: number, caption: string, stamp: string}} Told
 */

export class DraftForm {
  #form = find("#draft", HTMLFormElement);
  #sentence = find("#sentence", HTMLTextAreaElement);
  #title = this.#field("title");
  #first = this.#field("first");
  #last = this.#field("last");
  /** @type {Draft} */ #subject = {};
  /** @type {Changes} */ #changes = {};
  #at = { step: 0n, last: 0n }; // Where the page stands.
  #step = 0n; // The one in the preview.
  #stamp = ""; // Of the step whose sentence is in the field.
  #rewritten = 0;

  constructor() {
    this.#form.addEventListener("input", ({ target }) => {
      const changes = this.#changes;
      const name = target instanceof HTMLInputElement && target.name;
      if (name === "title" || name === "first" || name === "last") {
        changes[name] = this.#field(name).value;
      } else if (name === "views") changes.views = this.#views;
      else if (target === this.#sentence) {
        changes.sentences ??= {};
        changes.sentences[`${this.#step}`] ??= {};
        changes.sentences[`${this.#step}`][this.#stamp] = this.#sentence.value;
      } else return;
      remember(this.#key, changes);
    });
  }

  /** Its changes stay, across a reload too. @param {Draft} subject @param {Position} at */
  open(subject, { step, last }) {
    [this.#subject, this.#at, this.#step] = [subject, { step, last }, step];
    this.#changes = recall(this.#key) ?? {};
    for (const end of /** @type {const} */ (["first", "last"])) {
      const typed = this.#changes[end] ?? "";
      if (!/^\d+$/.test(typed) || BigInt(typed) > last) delete this.#changes[end];
    }
    this.#fill();
  }

  discard() {
    remember(this.#key, {});
    this.#changes = {};
    this.#fill();
  }

  /** A story's changes have gone into its copy, so the next Share is of the story itself again. */
  published() {
    if (this.#subject.story) remember(this.#key, {});
  }

  /** @param {string} name */
  #field(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#form);
  }

  #fill() {
    const { title, first, last, views } = this.#changes;
    const [from, to] = this.#offered;
    this.#first.value = first ?? `${from}`;
    this.#last.value = last ?? `${BigInt(this.#first.value) > to ? this.#at.last : to}`;
    this.#title.value = title ?? (this.#subject.story ? this.#title.placeholder : "");
    for (const box of this.#boxes) box.checked = views?.includes(box.value) ?? box.defaultChecked;
    this.#rewritten = 0;
    this.#awaitSentence();
  }

  get #key() {
    return `warpmaze-changes-${JSON.stringify(this.#subject)}`;
  }

  get #isWalk() {
    return Boolean(this.#subject.walk && !this.#subject.lesson);
  }

  get isUnwalked() {
    return this.#isWalk && !this.#at.last;
  }

  /** The range that is shared unless another is typed. */
  get #offered() {
    const { step, last } = this.#at;
    const end = this.#isWalk ? step : last; // A walk's later moves were undone.
    if (end < MAX_STEPS) return [0n, end];
    const first = clamp(step, 0n, end - OFFERED_STEPS);
    return [first, first + OFFERED_STEPS];
  }

  get #range() {
    return [this.#first, this.#last].map(({ value }) => BigInt(value.replace(/\D/g, "")));
  }

  get #boxes() {
    return [...this.#form.querySelectorAll("input")].filter(({ name }) => name === "views");
  }

  get #views() {
    return this.#boxes.filter(({ checked }) => checked).map(({ value }) => value);
  }

  get title() {
    return this.#title.value.trim() || this.#title.placeholder;
  }

  /** The step shown, as the story numbers it. */
  get step() {
    return this.#step - this.#range[0];
  }

  /** Goes to another step of the range. @param {bigint} stride from the one shown */
  turn(stride) {
    const [first, last] = this.#range;
    const step = first > last ? this.#step : clamp(this.#step + stride, first, last);
    if (step !== this.#step) this.#awaitSentence();
    this.#step = step;
    this.#describe();
  }

  /** Until a step's sentence has come, there is nothing to rewrite. */
  #awaitSentence() {
    [this.#stamp, this.#sentence.value, this.#sentence.disabled] = ["", "", true];
  }

  /** Takes in what the server says of the draft. @param {Told} told @param {boolean} ranged */
  hear({ title, last, rewritten, caption, stamp }, ranged) {
    this.#title.placeholder = title;
    if (ranged) {
      if (stamp !== this.#stamp) this.#sentence.value = caption;
      [this.#stamp, this.#sentence.disabled] = [stamp, false];
      [this.#at.last, this.#rewritten] = [BigInt(last), rewritten];
    }
    this.#describe();
  }

  /** Says which steps are shared, and what was changed. */
  #describe() {
    const [first, last] = this.#range;
    const valid = first <= last && last <= this.#at.last;
    const renumbered = valid && first ? `, the story's step ${this.step}` : "";
    write(find("#draft-step", HTMLElement), `${this.#step}${renumbered}`);
    const steps = first === last ? `Step ${first}` : `Steps ${first}–${last}`;
    const cut = valid && last - first < this.#at.last;
    write(find("#draft-range", HTMLElement), cut ? `${steps} of ${this.#at.last}` : "");

    const changed = [
      this.title !== this.#title.placeholder && "the title",
      `${this.#range}` !== `${this.#offered}` && "the steps",
      this.#boxes.some((box) => box.checked !== box.defaultChecked) && "the views",
      this.#rewritten && (this.#rewritten > 1 ? `${this.#rewritten} sentences` : "a sentence"),
    ].filter((words) => typeof words === "string");
    const list = new Intl.ListFormat("en-GB").format(changed);
    const copy = this.#subject.story ? ", so this is a copy" : "";
    find("#draft-changes", HTMLElement).hidden = !list;
    write(find("#draft-changes span", HTMLElement), `You changed ${list}${copy}.`);
  }

  /** What the server makes the story from. A hidden field has no say. @param {import("./ways.js").Way} way */
  request({ takes, lesson }) {
    const subject = this.#subject;
    const layouts = Object.fromEntries(this.#boxes.map((box) => [box.value, box.dataset.drawn]));
    const draft = { title: takes.has("title") ? this.#title.value : "", layouts };
    if (lesson) return { subject: { ...subject, lesson }, draft, cut: true };
    const range = takes.has("steps") ? this.#range : [this.#at.step, this.#at.step];
    const [first, last] = range.map(String);
    if (!takes.has("steps")) return { subject, draft: { ...draft, first, last } };
    const sentences = Object.entries(this.#changes.sentences ?? {}).filter(
      ([step]) => BigInt(step) >= range[0] && BigInt(step) <= range[1],
    );
    return {
      subject,
      draft: { ...draft, first, last, views: this.#views },
      sentences: Object.fromEntries(sentences),
    };
  }
}
