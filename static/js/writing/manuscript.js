/**
 * The text in the box, and the draft that keeps it. Every keystroke is saved. Another text never
 * replaces a draft, but becomes a new one. The address names the draft.
 */

import { allDrafts, deleteDraft, keepDraft, newId, readDraft } from "./drafts.js";

const KEPT = "Saved in this browser.";
const UNKEPT = "This browser cannot keep the draft. Save it as a file, under Drafts.";
const FORKED = "Another tab changed this draft, so yours is now a copy. Both are under Drafts.";
const OTHERS = "Your other drafts are under Drafts.";

export class Manuscript {
  id = "";
  #box;
  #changed;
  /** @type {string | undefined} what the draft held when this tab last read or wrote it */ #known;
  #unsaved = false;

  /** @param {HTMLTextAreaElement} box @param {(news: string, urgent: boolean) => void} changed */
  constructor(box, changed) {
    this.#box = box;
    this.#changed = changed;
    box.addEventListener("input", () => this.#save());
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, () => this.#follow());
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
  }

  get text() {
    return this.#box.value;
  }

  /** That draft, or else the latest, or else the sample. @param {string} id @param {string} sample */
  resume(id, sample) {
    if (!this.#mayLeave()) return;
    const draft = readDraft(id) ?? allDrafts()[0];
    this.#show(draft?.id ?? newId(), draft?.text ?? sample, draft?.text);
    this.#changed(draft ? KEPT : "", false);
  }

  /** A new draft, unless one has this very text. @param {string} given */
  begin(given) {
    if (!this.#mayLeave()) return;
    const text = given.replace(/\r\n?/g, "\n"); // As the box will have it.
    const drafts = allDrafts();
    const same = drafts.find((draft) => draft.text === text);
    this.#show(same?.id ?? newId(), text, same?.text);
    this.#save(drafts.some((draft) => draft !== same) ? `${KEPT} ${OTHERS}` : KEPT);
  }

  /** @param {string} sample */
  discard(sample) {
    deleteDraft(this.id);
    this.#unsaved = false;
    this.resume("", sample);
  }

  #mayLeave() {
    return !this.#unsaved || confirm("This browser could not keep your text. Replace it anyway?");
  }

  /** @param {string} id @param {string} text @param {string} [known] */
  #show(id, text, known) {
    [this.#box.value, this.#known, this.#unsaved] = [text, known, false];
    this.#box.setSelectionRange(0, 0);
    this.#box.scrollTop = 0;
    this.#name(id);
  }

  /** @param {string} id */
  #name(id) {
    this.id = id;
    history.replaceState(null, "", `?draft=${id}`);
  }

  #save(news = KEPT) {
    const stored = readDraft(this.id)?.text;
    const forks = stored !== undefined && stored !== this.#known;
    if (forks) this.#name(newId());
    this.#unsaved = !keepDraft(this.id, this.text);
    if (!this.#unsaved) this.#known = this.text;
    this.#changed(this.#unsaved ? UNKEPT : forks ? FORKED : news, this.#unsaved || forks);
  }

  /** Takes up what another tab has written, or what Share has added. */
  #follow() {
    const stored = readDraft(this.id)?.text;
    if (this.#unsaved || stored === this.#known) return;
    if (stored === undefined) {
      this.#known = undefined;
      return this.#changed("Another tab deleted this draft. Type in it to keep it.", true);
    }
    const { selectionStart, selectionEnd, scrollTop } = this.#box;
    this.#box.value = this.#known = stored;
    Object.assign(this.#box, { selectionStart, selectionEnd, scrollTop });
    this.#changed("This draft has taken up the changes from another tab.", false);
  }
}
