/** The Share dialog: draft a story with a preview, make it, and fetch its files. */

import { clamp, find, on, recall, remember, sleep } from "../dom.js";
import { call, fetchText, Refusal, report } from "../server.js";
import { Rewrites } from "./rewrites.js";

const MAX_STEPS = 2000n;
const OFFERED_STEPS = 50n; // Of a walk or lesson that has more than that.

/** @typedef {{title: string, range: string[], steps: string, texts: Rewrites["texts"]}} Typed */

/** @param {import("../player/player.js").Player} player @param {() => Promise<Draft>} subject */
export function bindSharing(player, subject) {
  const form = document.querySelector("#draft") && new DraftForm();
  /** @param {Draft} draft */
  function open(draft) {
    find("#sharing", HTMLDialogElement).showModal();
    form?.open(draft, player.position);
  }
  on("click", "#share", () => {
    player.pause();
    subject().then(open).catch(report);
  });
  on("input", "#link-step", pointLinks);
  on("click", "[data-export]", (link, event) => {
    event.preventDefault();
    if (link.querySelector("progress")) return;
    if (link instanceof HTMLAnchorElement) showRefusal(download(link));
  });
}

class DraftForm {
  #form = find("#draft", HTMLFormElement);
  #sentence = find("#sentence", HTMLTextAreaElement);
  #title = find("[name=title]", HTMLInputElement, this.#form);
  #first = find("[name=first]", HTMLInputElement, this.#form);
  #last = find("[name=last]", HTMLInputElement, this.#form);
  #links = find("#links", HTMLElement);
  #ownLinks = this.#links.innerHTML; // On a story's page, those of that story.
  #rewrites = new Rewrites({});
  /** @type {Draft | undefined} */ #draft;
  #step = 0n;
  /** @type {bigint | undefined} the step whose sentence is in the field */ #written;
  #extent = ""; // Of the walk or lesson. A typed range holds while this stays the same.
  #asked = 0;

  constructor() {
    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#sentence) this.#rewrites.set(this.#step, this.#sentence.value);
      this.#remember();
      if (this.#form.checkValidity()) showRefusal(this.#turn(0n, 200));
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      showRefusal(this.#make());
    });
    on("click", "[data-turn]", (button) => {
      if (this.#form.reportValidity()) showRefusal(this.#turn(BigInt(button.dataset.turn ?? 0)));
    });
    on("click", "#redraft", () => this.#showForm(true));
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
    this.#links.innerHTML = this.#ownLinks;
    this.#showForm(!draft.story);
    if (draft.story && step) {
      for (const id of ["#still-step", "#link-step"]) find(id, HTMLInputElement).value = `${step}`;
      pointLinks();
    }
    showRefusal(this.#turn(0n));
  }

  get #key() {
    return `warpmaze-draft-${JSON.stringify(this.#draft)}`;
  }

  #remember() {
    const [title, range] = [this.#title.value, [this.#first.value, this.#last.value]];
    remember(this.#key, { title, range, steps: this.#extent, texts: this.#rewrites.texts });
  }

  /** @param {bigint} first @param {bigint} last */
  async #story(first, last) {
    const boxes = [...this.#form.querySelectorAll("input")].filter(({ name }) => name === "views");
    return {
      ...this.#draft,
      title: this.#title.value,
      first: `${first}`,
      last: `${last}`,
      captions: await this.#rewrites.within(first, last),
      views: boxes.filter(({ checked }) => checked).map(({ value }) => value),
      layouts: Object.fromEntries(boxes.map(({ value, dataset }) => [value, dataset.drawn])),
    };
  }

  /** Previews a step of the range. @param {bigint} stride from the one shown */
  async #turn(stride, pause = 0) {
    const [first, last] = [BigInt(this.#first.value), BigInt(this.#last.value)];
    const [wanted, asked] = [this.#step + stride, ++this.#asked];
    const step = clamp(wanted, first, last);
    this.#step = step;
    const renumbered = first ? `, the story's step ${step - first}` : "";
    find("#draft-step", HTMLElement).textContent = `${step}${renumbered}`;
    // Until this step's sentence has come, there is nothing to rewrite.
    if (step !== this.#written) {
      [this.#written, this.#sentence.value, this.#sentence.disabled] = [undefined, "", true];
    }
    await sleep(pause);
    if (asked !== this.#asked) return;
    /** @type {{svg: string, caption: string}} */
    const { svg, caption } = await call("/_/stories/preview", await this.#story(step, step));
    if (asked !== this.#asked) return;
    find("#preview", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    if (step === this.#written) return;
    [this.#written, this.#sentence.value, this.#sentence.disabled] = [step, caption, false];
  }

  async #make() {
    const story = await this.#story(BigInt(this.#first.value), BigInt(this.#last.value));
    const { id } = await call("/api/stories", story);
    this.#links.innerHTML = await fetchText(`/_/stories/${id}/links`);
    this.#showForm(false);
    find("#still-step", HTMLInputElement).value = `${this.#step - BigInt(story.first)}`;
    find("#links :is(a, button)", HTMLElement).focus();
  }

  /** @param {boolean} shown */
  #showForm(shown) {
    this.#form.hidden = !shown;
    for (const id of ["#links", "#redraft"]) find(id, HTMLElement).hidden = shown;
  }
}

/** Makes the link and the embed open at the chosen step. */
function pointLinks() {
  const field = find("#link-step", HTMLInputElement);
  const query = field.validity.valid && field.valueAsNumber ? `?step=${field.valueAsNumber}` : "";
  for (const id of ["#story-link", "#story-embed"]) {
    const text = find(id, HTMLInputElement);
    text.value = text.defaultValue.replace(/\/s\/\w+(\/embed)?(?="|$)/, `$&${query}`);
  }
  find("#story-open", HTMLAnchorElement).search = query;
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

/** Shows the server's progress until the file is made, and saves it. @param {HTMLAnchorElement} link */
async function download(link) {
  const address = new URL(link.href);
  if ("still" in link.dataset) {
    address.searchParams.set("step", find("#still-step", HTMLInputElement).value || "0");
    address.searchParams.set("view", find("#still-view", HTMLSelectElement).value);
  }
  const bar = link.appendChild(document.createElement("progress"));
  bar.ariaLabel = "Making the file";
  try {
    for (let done = 0; done < 1; ) {
      done = (await call(`/_/progress/${link.dataset.export}${address.search}`)).progress;
      if (done) bar.value = done;
    }
    // A browser lets a page open a tab only soon after a click.
    if (link.target && window.open(address)) return;
    Object.assign(document.createElement("a"), { href: address.href, download: "" }).click();
  } finally {
    bar.remove();
  }
}
