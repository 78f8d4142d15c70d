/**
 * The form in which a puzzle is typed. It shows the text of the address, and what is typed into it
 * becomes a walk. The tab keeps only a draft: text that is no puzzle yet.
 */

import { boot, find, on, recall, remember } from "../dom.js";
import { setBox, settleBox } from "./box.js";
import { pointAtFault } from "./fault.js";

const PAUSE = 200; // Milliseconds without typing, after which the views follow.

/** Its events: "submitted" when the person says that the text is ready, and "picture" for such a file. */
export class Editor extends EventTarget {
  form = find("#source", HTMLFormElement);
  text = find("#text", HTMLTextAreaElement);
  #session;
  #timer = 0;
  #unsent = false; // Whether the form has changed since it was last sent.
  #sending = false;
  #walkId; // Whose draft the form would be. The example has none.
  /** @type {string | undefined} the walk that this run of keys has made, which the next replaces */
  #run;

  /** @param {import("../walk/session.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.#walkId = session.steps.walk?.id;
    this.#listen();
    if (hasFault()) pointAtFault(this.text);
    else this.#open();
  }

  /** The form's filled fields. @returns {Source} */
  get source() {
    const fields = [...new FormData(this.form)].filter(([name, value]) => value && name !== "from");
    return { puzzle: "", text: "", ...Object.fromEntries(fields) };
  }

  /**
   * Goes on to another text. One that is refused stays in the form.
   * @param {Source} source @param {{given?: boolean, picture?: string}} [origin] @param {string} [search]
   */
  async replace(source, origin, search) {
    if ((await this.#session.change("/_/walks", { ...source, ...origin }, { search })) !== false)
      return;
    this.#fill(source);
    this.#keep(source);
    this.#label();
  }

  /** Sends what is still being typed, and is done when the page shows it. */
  settled() {
    if (this.#timer) this.#send(true);
    return this.#session.inTurn(async () => !hasFault());
  }

  /** Like `settled`, but the text then counts as finished, so that followers may see it. */
  async finished() {
    const sound = await this.settled();
    return sound && this.#session.steps.walk?.origin?.typing ? this.#send(false) : sound;
  }

  #listen() {
    const session = this.#session;
    let whole = false; // Whether the input that comes next is a paste of the whole text.
    this.form.addEventListener("submit", (event) => {
      if (event.submitter?.hasAttribute("formaction")) return;
      event.preventDefault();
      this.#submit();
    });
    this.form.addEventListener("input", (event) => {
      const { target } = event;
      if (!(target instanceof Element) || target.matches("[form], [type=file]")) return;
      this.#unsent = true;
      this.#keep(this.source);
      this.#label();
      clearTimeout(this.#timer);
      if (whole || !(event instanceof InputEvent)) this.#send(false);
      else this.#timer = setTimeout(() => this.#send(true), PAUSE);
      whole = false;
    });
    this.text.addEventListener("paste", ({ clipboardData }) => {
      const { selectionStart: start, selectionEnd: end, value } = this.text;
      if (!clipboardData?.getData("text/plain")) return;
      whole = end - start === value.length || (start === end && this.form.matches(".given"));
      if (!whole) return;
      this.text.select();
      // Choices about how to read a text do not carry over to one that replaces it.
      for (const field of this.form.querySelectorAll("[data-reading]")) set(field, "");
    });
    this.form.addEventListener("focusout", () => {
      this.#run = undefined;
    });
    session.addEventListener("leaving", () => this.#timer && this.#send(true));
    session.addEventListener("travel", () => {
      clearTimeout(this.#timer);
      [this.#timer, this.#unsent, this.#sending, this.#run] = [0, false, false, undefined];
    });
    session.addEventListener("address", () => this.#moveDraft());
    session.addEventListener("arrived", () => this.#sending || this.#unsent || this.#open());
    on("click", ".fault", () => pointAtFault(this.text));
  }

  /** Shows what was left at this address. A draft is sent again, for the words of its refusal. */
  #open() {
    const draft = recall(this.#draftKey());
    this.#fill(draft ?? this.#session.steps.source);
    this.#label();
    this.#unsent = Boolean(draft);
    if (draft) this.#send(true);
  }

  /** @param {boolean} typing whether more may come @returns {Promise<boolean | undefined>} */
  #send(typing) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return this.#session.inTurn(async () => {
      const { walk } = this.#session.steps;
      const ready = walk?.yours && !walk.steps && !walk.origin?.typing && !hasFault();
      if (!this.#unsent && (typing || ready)) return true;
      const again = typing && walk && walk.id === this.#run;
      const run = again ? { from: walk.parent, replaces: walk.id } : {};
      const [fields, key] = [{ ...this.source, ...run, typing }, this.#draftKey()];
      [this.#unsent, this.#sending] = [false, true];
      try {
        if (!(await this.#session.post("/_/walks", fields, { replace: Boolean(again) })))
          return false;
        const made = this.#session.steps.walk;
        const goesOn = made?.origin?.typing && made.id !== (again ? walk.parent : walk?.id);
        this.#run = goesOn && this.form.contains(document.activeElement) ? made.id : undefined;
        remember(key, null);
        this.#keep(this.#unsent ? this.source : null);
        return true;
      } finally {
        this.#sending = false;
        this.#label();
      }
    });
  }

  async #submit() {
    if (!(await this.#send(false))) return pointAtFault(this.text);
    settleBox();
    // From here the keys play.
    const next =
      document.querySelector(".moves [data-key=ArrowRight]") ?? document.querySelector(".view");
    if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
    this.dispatchEvent(new Event("submitted"));
  }

  /** The example's draft goes to the walk that it has become, or that Undo now leads to. */
  #moveDraft() {
    const { walk } = this.#session.steps;
    const draft = !this.#walkId && !this.#sending && walk?.yours && recall(this.#draftKey());
    if (draft) remember(this.#draftKey(walk.parent || (hasFault() ? walk.id : "")), draft);
    this.#walkId = walk?.id;
  }

  #draftKey(walkId = this.#walkId) {
    return `warpmaze-draft-${walkId || this.#session.steps.source.puzzle}`;
  }

  /** @param {Source | null} draft */
  #keep(draft) {
    remember(this.#draftKey(), draft?.text.trim() ? draft : null);
  }

  /** @param {Source} source */
  #fill(source) {
    for (const field of this.form.querySelectorAll("[name]:not([form], [type=hidden])")) {
      set(field, source[field.getAttribute("name") ?? ""] ?? "");
    }
  }

  #label() {
    const [{ source }, refused] = [this, hasFault()];
    // A field that only another page or an edit fills is out of sight while it is empty,
    // unless the report offers it.
    const offered = document.querySelector("#report")?.getAttribute("data-offers");
    for (const field of this.form.querySelectorAll("[data-optional]")) {
      const name = field.getAttribute("name") ?? "";
      const used = source[name] || name === offered || field === document.activeElement;
      field.parentElement?.toggleAttribute("hidden", !used);
    }
    const untouched = !(this.#unsent || this.#sending || refused);
    this.form.classList.toggle("given", untouched && boot().given);
    this.form.classList.toggle("refused", refused);
    this.text.classList.toggle("tight", /.{40}\n/.test(source.text));
    this.text.classList.toggle("markup", /^\s*<(svg|\?xml)/.test(source.text));
    this.text.setAttribute("aria-invalid", `${refused}`);
    // A doubt is for whoever gave the text, and not for their followers.
    const doubted =
      document.querySelector("#report .doubt") && this.#session.steps.walk?.yours !== false;
    if (!this.#unsent && (refused || doubted)) setBox("open");
  }
}

export const hasFault = () => document.querySelector("#report .fault") !== null;

/** @param {Element} field @param {string | number | boolean} value */
export function set(field, value) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = !!value;
  else if ("value" in field) field.value = `${value}`;
}
