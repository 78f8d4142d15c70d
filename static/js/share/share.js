/** The Share dialog: choose where a story is going, see what will arrive there, and take it. */

import { find, on, sleep } from "../dom.js";
import { call, Refusal, report } from "../server.js";
import { download, showLink } from "./delivery.js";
import { DraftForm } from "./draft.js";
import { Preview } from "./preview.js";
import { chosenWay } from "./ways.js";

const TYPING = 200; // Milliseconds.

/** @param {import("../player/player.js").Player} player @param {() => Promise<Draft>} subject */
export function bindSharing(player, subject) {
  const dialog = document.querySelector("#draft") && new ShareDialog();
  on("click", "#share, [data-share]", (button) => {
    player.pause();
    subject()
      .then((draft) => dialog?.open(draft, player.position, button.dataset.share))
      .catch(report);
  });
}

class ShareDialog {
  #dialog = find("#sharing", HTMLDialogElement);
  #form = find("#draft", HTMLFormElement);
  #opening = find("[name=opening]", HTMLInputElement);
  #title = find("[name=title]", HTMLInputElement, this.#form);
  #draft = new DraftForm();
  #preview = new Preview();
  /** @type {Map<string, string>} the ids of the stories made, by their drafts */ #made = new Map();
  #asked = 0;
  /** @type {Promise<void>} */ #delivering = Promise.resolve();
  /** @type {Set<string>} what is on its way */ #ordered = new Set();

  constructor() {
    this.#form.addEventListener("input", ({ target }) => {
      const typed =
        target instanceof Element && target.matches("textarea, [type=text], [type=number]");
      showRefusal(this.#refresh(0n, typed ? TYPING : 0));
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      showRefusal(this.#deliver(event.submitter?.matches("[name=key]")));
    });
    // A browser cannot point at a field that is folded away.
    const unfold = () => find("details", HTMLDetailsElement, this.#form).setAttribute("open", "");
    this.#form.addEventListener("invalid", unfold, true);
    on("click", "[data-turn]", (button) => {
      if (this.#form.reportValidity()) showRefusal(this.#refresh(BigInt(button.dataset.turn ?? 0)));
    });
  }

  /** @param {Draft} draft @param {Position} at @param {string} [way] to begin with */
  open(draft, at, way) {
    if (way) {
      const label = find(`.share-way:has([value=${way}])`, HTMLElement);
      for (const value of [way, label.dataset.destination]) {
        find(`[type=radio][value=${value}]`, HTMLInputElement, this.#form).checked = true;
      }
    }
    this.#made.clear();
    this.#draft.open(draft, at);
    this.#opening.checked = Boolean(draft.story && at.step);
    this.#preview.show({});
    showRefusal(this.#refresh(0n));
    this.#dialog.showModal();
  }

  /** The chosen way, with the step shown among its options if it takes that. */
  #way() {
    const way = chosenWay(this.#form);
    const opens = way.takes.has("opening") && this.#opening.checked && this.#draft.step;
    if (opens || way.takes.has("still")) way.query.set("step", `${this.#draft.step}`);
    return way;
  }

  /** @param {import("./draft.js").Story} story */
  #idOf(story) {
    return this.#made.get(JSON.stringify(story)) ?? this.#draft.unchanged(story);
  }

  /** @param {string | undefined} id @param {import("./ways.js").Way} way */
  #showLink(id, way) {
    showLink(id, way, this.#title.value.trim() || this.#title.placeholder);
  }

  /** Follows any change. @param {bigint} stride from the step shown */
  async #refresh(stride, pause = 0) {
    const [asked, chosen] = [++this.#asked, chosenWay(this.#form)];
    const wanted = () => asked === this.#asked && this.#dialog.open;
    find("#deliver", HTMLElement).textContent = chosen.action;
    this.#showLink(undefined, chosen);
    this.#preview.outdate();
    if (this.#form.querySelector("input:invalid")) return;
    if (!chosen.at) this.#draft.turn(stride);
    await sleep(pause);
    if (!wanted()) return;
    if (chosen.at) {
      const drawn = await call(`${chosen.at}/preview?${chosen.query}`);
      return wanted() ? this.#preview.show(drawn) : undefined;
    }
    const [way, story] = [this.#way(), await this.#draft.story()];
    if (!wanted()) return;
    this.#showLink(this.#idOf(story), way);
    const query = new URLSearchParams(way.query);
    query.set("step", `${this.#draft.step}`);
    const follows = way.kind === "html" && !query.has("theme");
    if (follows && matchMedia("(prefers-color-scheme: dark)").matches) query.set("theme", "dark");
    const drawn = await call(`/_/stories/preview/${way.kind}?${query}`, story);
    if (!wanted()) return;
    this.#preview.show(drawn);
    this.#draft.offer(drawn.caption);
    if (way.takes.has("film"))
      await this.#preview.play(`/_/stories/film?${way.query}`, story, wanted);
  }

  /** @param {boolean} [key] whether a set's answers are wanted */
  async #deliver(key) {
    const way = chosenWay(this.#form);
    if (way.at) {
      if (key) way.query.set("key", "1");
      return this.#download(`${way.at}/progress?${way.query}`, `${way.at}/file?${way.query}`);
    }
    const [{ query }, story] = [this.#way(), await this.#draft.story()];
    const id = this.#idOf(story) ?? (await call("/api/stories", story)).id;
    this.#made.set(JSON.stringify(story), id);
    if (!way.takes.has("link")) {
      const file = `/s/${id}${way.ending}?${query}`;
      return this.#download(`/_/progress/${id}.${way.kind}?${query}`, file, way.kind === "sheet");
    }
    this.#showLink(this.#idOf(await this.#draft.story()), this.#way());
    find("#made button", HTMLElement).focus();
  }

  /** Files come in turn, and a second press asks for none twice. @param {string} progress @param {string} file */
  async #download(progress, file, opens = false) {
    if (this.#ordered.has(file)) return;
    this.#ordered.add(file);
    const next = () => download(progress, file, opens).finally(() => this.#ordered.delete(file));
    this.#delivering = this.#delivering.then(next, next);
    await this.#delivering;
  }
}

/** Says in the dialog why something was refused. @param {Promise<void>} work */
async function showRefusal(work) {
  const fault = find("#share-fault", HTMLElement);
  fault.textContent = "";
  try {
    await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fault.textContent = error.message;
  }
}
