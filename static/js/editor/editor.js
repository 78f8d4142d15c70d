/** The form in which a puzzle is typed. The views follow it, and nothing typed is lost. */

import { find, on, recall, remember } from "../dom.js";
import { report } from "../server.js";
import { formOf } from "../walk/session.js";
import { setBox, settleBox } from "./box.js";

const PAUSE = 200; // Milliseconds without typing, after which the views follow.

/** @typedef {"typed" | "edited" | "given"} Origin where the form's text came from */
/** @typedef {{source: Source, id?: string}} Home a text, and the walk on it if there is one */
/**
 * @typedef {object} Memory
 * @property {string} [path] of the address that the page last had
 * @property {string} [query]
 * @property {Home} [home]
 * @property {Source} [draft] the form's text, unless it is that walk's
 * @property {Origin} [origin]
 * @property {Source[]} kept
 */

/** Its events: "changed", "submitted" when the text has become a walk, and "picture" for such a file. */
export class Editor extends EventTarget {
  form = find("#source", HTMLFormElement);
  text = find("#text", HTMLTextAreaElement);
  #bringBack = find("#bring-back", HTMLButtonElement);
  #timer = 0;
  #session;
  #key;
  /** @type {Memory} what this tab remembers of this puzzle */ #memory;
  /** @type {Home} the last walk, or else what the page opened with */ #home;

  /** @param {import("../walk/session.js").Session} session */
  constructor(session) {
    super();
    const { source, walk } = session.steps;
    this.#session = session;
    this.#home = { source, id: walk?.id };
    this.#key = `warpmaze-${source.puzzle}`;
    this.#memory = recall(this.#key) ?? { kept: [] };
    this.#listen();
    this.#open().catch(report);
  }

  /** The puzzle's bare address, or the one it last had, opens on what the visitor left there. */
  async #open() {
    const { path, query = "", home, draft, origin, kept } = this.#memory;
    const faulty = document.querySelector(".fault");
    const bare = location.pathname === this.#session.home && !location.search;
    if (faulty || !path || !(bare || path === location.pathname)) {
      if (origin !== "given" && draft?.text.trim()) kept.push(draft);
      this.#memory.origin = this.#home.id || faulty ? "typed" : "given";
      if (faulty) this.#pointAtFault();
      else this.#fill(this.#home.source);
      return this.#remember();
    }
    const [shown, asked] = [this.#home.source, bare && query];
    const walked = home?.id && path !== location.pathname;
    if (asked) history.replaceState(null, "", query);
    this.#fill(draft ?? (walked ? home.source : shown));
    if (walked) await this.#reopen(home);
    this.#remember();
    const { steps } = this.#session;
    if (!same(this.source, steps.source) || (asked && !steps.walk)) await this.#preview();
  }

  /** If the walk has expired, its text is still in the form. @param {Home} home */
  async #reopen({ id }) {
    await this.#session.load(`/w/${id}`).catch(report);
    settleBox();
  }

  /** The form's filled fields. @returns {Source} */
  get source() {
    const fields = [...new FormData(this.form)].filter(([name, value]) => value && name !== "from");
    return { puzzle: "", text: "", ...Object.fromEntries(fields) };
  }

  /**
   * Puts another text in the form, and keeps the person's own so that it can be brought back.
   * @param {Source} source @param {Origin} origin @param {string} [id] of a walk on that text
   */
  replace(source, origin, id) {
    const { origin: old, kept } = this.#memory;
    const own = old === "typed" || (old === "edited" && origin !== "edited");
    if (own && this.text.value.trim()) kept.push(this.source);
    this.#memory.origin = origin;
    // An edit says which walk it means, so the last one is not taken up again by chance.
    if (id) this.#home = { source, id };
    else if (origin === "edited") this.#home = { source: this.#home.source };
    return this.#show(source);
  }

  #listen() {
    this.form.addEventListener("submit", (event) => {
      if (event.submitter?.hasAttribute("formaction")) return;
      event.preventDefault();
      this.#submit().catch(report);
    });
    this.form.addEventListener("input", (event) => {
      const { target } = event;
      if (!(target instanceof Element) || target.matches("[form], [type=file]")) return;
      if (target === this.text) this.#memory.origin = "typed";
      this.#remember();
      clearTimeout(this.#timer);
      const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.#timer = setTimeout(() => this.#preview().catch(report), pasted ? 0 : PAUSE);
    });
    // Choices about how to read a text do not carry over to one that replaces it.
    this.text.addEventListener("paste", () => {
      const { selectionStart, selectionEnd, value } = this.text;
      if (selectionEnd - selectionStart < value.length) return;
      for (const field of this.form.querySelectorAll("[data-reading]")) set(field, "");
    });
    this.#bringBack.addEventListener("click", () => {
      const { kept, origin } = this.#memory;
      const source = kept.pop();
      if (origin !== "given" && this.text.value.trim()) kept.unshift(this.source);
      this.#memory.origin = "typed";
      if (source) this.#show(source).catch(report);
    });
    this.#session.addEventListener("address", () => {
      const { source, walk } = this.#session.steps;
      if (walk) this.#home = { source, id: walk.id };
      this.#remember();
    });
    // A view or a layout may have been chosen meanwhile.
    addEventListener("pagehide", () => this.#remember());
    on("click", ".fault", () => this.#pointAtFault());
  }

  /** @param {Source} source */
  #show(source) {
    this.#fill(source);
    this.#remember();
    return this.#preview();
  }

  /** @param {Source} source */
  #fill(source) {
    for (const field of this.form.querySelectorAll("[name]:not([form], [type=hidden])")) {
      set(field, source[field.getAttribute("name") ?? ""] ?? "");
    }
  }

  #remember() {
    const { source } = this;
    const [home, { pathname: path, search: query }] = [this.#home, location];
    const draft = home.id && same(source, home.source) ? undefined : source;
    Object.assign(this.#memory, { path, query, home, draft });
    this.#bringBack.hidden = this.#memory.kept.length === 0;
    // A field that only another page fills is out of sight while it is empty.
    for (const field of this.form.querySelectorAll("[data-optional]")) {
      const used = source[field.getAttribute("name") ?? ""] || field === document.activeElement;
      field.parentElement?.toggleAttribute("hidden", !used);
    }
    this.form.classList.toggle("given", this.#memory.origin === "given");
    this.text.classList.toggle("tight", /.{40}\n/.test(source.text));
    remember(this.#key, this.#memory);
    this.dispatchEvent(new Event("changed"));
  }

  #preview() {
    const { source, id } = this.#home;
    if (id && same(this.source, source)) return this.#load(`/w/${id}`);
    return this.#load("/_/preview", formOf(this.source));
  }

  async #submit() {
    if (!(await this.#load("/_/walks", formOf(this.source)))) return this.#pointAtFault();
    settleBox();
    // From here the keys play.
    const next =
      document.querySelector(".moves [data-key=ArrowRight]") ?? document.querySelector(".view");
    if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
    this.dispatchEvent(new Event("submitted"));
  }

  /** @param {string} path @param {FormData} [body] */
  async #load(path, body) {
    clearTimeout(this.#timer);
    const good = await this.#session.load(path, body);
    this.text.setAttribute("aria-invalid", `${!good}`);
    this.form.classList.toggle("refused", !good);
    if (document.querySelector("#report :is(.fault, .doubt)")) setBox("open");
    return good;
  }

  /** Selects the character that the report names. */
  #pointAtFault() {
    const fault = document.querySelector(".fault");
    const [line, column] = ["line", "column"].map((n) => Number(fault?.getAttribute(`data-${n}`)));
    if (!line) return;
    const rows = this.text.value.split("\n");
    const before = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
    const characters = [...(rows[line - 1] ?? "")];
    const start = before + characters.slice(0, column - 1).join("").length;
    this.text.focus();
    this.text.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
    const { scrollHeight, scrollWidth, clientHeight, clientWidth } = this.text;
    const widest = rows.reduce((most, row) => Math.max(most, row.length), 1);
    const left = (scrollWidth * column) / widest - clientWidth / 2;
    this.text.scrollTo(left, (scrollHeight * line) / rows.length - clientHeight / 2);
  }
}

/** @param {Element} field @param {string | number | boolean} value */
function set(field, value) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = !!value;
  else if ("value" in field) field.value = `${value}`;
}

/** @param {Source} a @param {Source} b */
export const same = (a, b) =>
  Object.keys({ ...a, ...b }).every((name) => `${a[name]}` === `${b[name]}`);
