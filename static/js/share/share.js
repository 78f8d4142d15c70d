/** The Share dialog: choose a way to share, see what it will give, and take that. */

import { find, on, sleep } from "../dom.js";
import { call, Refusal, report } from "../server.js";
import { addToArticle, download, showLink } from "./delivery.js";
import { DraftForm } from "./draft.js";
import { Preview } from "./preview.js";
import { chosenWay } from "./ways.js";

const TYPING = 200; // Milliseconds.

/** @param {import("../player/player.js").Player} player @param {() => Promise<Draft>} subject */
export function bindSharing(player, subject) {
  const dialog = document.querySelector("#draft") && new ShareDialog();
  on("click", "#share", () => {
    player.pause();
    subject()
      .then((draft) => dialog?.open(draft, player.position))
      .catch(report);
  });
  // A draft belongs to the address that it was opened from.
  player.addEventListener("puzzle", () => dialog?.close());
}

class ShareDialog {
  #dialog = find("#sharing", HTMLDialogElement);
  #form = find("#draft", HTMLFormElement);
  #opening = find("[name=opening]", HTMLInputElement);
  #fault = find("#share-fault", HTMLElement);
  #draft = new DraftForm();
  #preview = new Preview();
  #asked = 0;
  #previewed = ""; // The id of the story in the preview, unless the draft has changed since.

  constructor() {
    this.#form.addEventListener("input", ({ target }) => {
      const typed = target instanceof Element && target.matches("textarea, [type=text]");
      this.#try(this.#refresh(0n, typed ? TYPING : 0));
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#try(this.#deliver());
    });
    // A browser cannot point at a field that is folded away.
    const unfold = () => find("#draft-steps", HTMLElement).setAttribute("open", "");
    this.#form.addEventListener("invalid", unfold, true);
    on("click", "[data-turn]", (button) => {
      if (this.#form.reportValidity()) this.#try(this.#refresh(BigInt(button.dataset.turn ?? 0)));
    });
    on("click", "#discard", () => {
      this.#draft.discard();
      this.#try(this.#refresh());
      find("[name=title]", HTMLElement, this.#form).focus();
    });
  }

  /** @param {Draft} draft @param {Position} at */
  open(draft, at) {
    this.#form.querySelector("details:has([name=way]:checked)")?.setAttribute("open", "");
    this.#draft.open(draft, at);
    this.#opening.checked = Boolean(draft.story && at.step);
    this.#preview.show({});
    this.#try(this.#refresh());
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** The chosen way, with the step shown among its options if it takes that. */
  #way() {
    const way = chosenWay(this.#form, this.#draft.isUnwalked);
    const opens = way.takes.has("opening") && this.#opening.checked && this.#draft.step;
    if (opens || way.takes.has("still")) way.query.set("step", `${this.#draft.step}`);
    return way;
  }

  /** Follows any change. @param {bigint} stride from the step shown */
  async #refresh(stride = 0n, pause = 0) {
    const asked = ++this.#asked;
    const wanted = () => asked === this.#asked && this.#dialog.open;
    this.#previewed = "";
    this.#draft.turn(stride);
    const way = this.#way();
    showLink("", way, "");
    this.#preview.outdate();
    await sleep(pause);
    if (!wanted()) return;
    const invalid = this.#form.querySelector("input:invalid");
    if (invalid instanceof HTMLInputElement) {
      const label = invalid.labels?.[0].textContent.trim();
      throw new Refusal(`${label}: ${invalid.title || invalid.validationMessage}`, 400);
    }
    const [request, ranged] = [this.#draft.request(way), way.takes.has("steps")];
    const query = new URLSearchParams(way.query);
    if (ranged) query.set("step", `${this.#draft.step}`);
    const follows = way.kind === "html" && !query.has("theme");
    if (follows && matchMedia("(prefers-color-scheme: dark)").matches) query.set("theme", "dark");
    const told = await call(`${way.at}/preview?${query}`, request).catch((error) => {
      if (wanted()) throw error;
    });
    if (!wanted()) return;
    this.#preview.show(told);
    this.#previewed = told.id;
    this.#draft.hear(told, ranged);
    if (told.linked && way.takes.has("link")) showLink(told.id, way, this.#draft.title);
    if (way.takes.has("film")) await this.#preview.play(way, request, wanted);
  }

  async #deliver() {
    const [way, asked] = [this.#way(), this.#asked];
    const request = { ...this.#draft.request(way), previewed: this.#previewed };
    if (way.name === "article") return addToArticle(way, request);
    if (!way.takes.has("link")) return download(way, request);
    const { id } = await call("/_/drafts/link", request);
    if (asked !== this.#asked) return; // It is the link of an earlier draft.
    this.#draft.published();
    showLink(id, way, this.#draft.title);
    find("#made button", HTMLElement).focus();
  }

  /** Says in the dialog why something was refused. @param {Promise<void>} work */
  async #try(work) {
    this.#fault.textContent = "";
    try {
      await work;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 409) this.#try(this.#refresh());
      this.#fault.textContent = error.message;
    }
  }
}
