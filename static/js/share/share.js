/** The Share dialog: draft a story with a preview, make it, and fetch its files. */

import { clamp, find, on, recall, remember, sleep } from "../dom.js";
import { call, fetchText, Refusal, report } from "../server.js";

const MAX_STEPS = 2000n;
const OFFERED_STEPS = 50n; // Of a walk or lesson that has more than that.

/** @typedef {{title: string, range: string[], steps: string, captions: Record<string, string>}} Typed */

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
  /** @type {Record<string, string>} the rewritten sentences, by step */ #captions = {};
  /** @type {Draft | undefined} */ #draft;
  #step = 0n;
  #steps = 0n;
  #asked = 0;

  constructor() {
    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#sentence) this.#captions[`${this.#step}`] = this.#sentence.value;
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
    [this.#draft, this.#step, this.#steps] = [draft, step, last];
    /** @type {Typed | null} */ const typed = recall(this.#key);
    const first = last < MAX_STEPS ? 0n : clamp(step, 0n, last - OFFERED_STEPS);
    const range = [first, last < MAX_STEPS ? last : first + OFFERED_STEPS].map(String);
    [this.#first.value, this.#last.value] = typed?.steps === `${last}` ? typed.range : range;
    this.#title.value = typed?.title ?? "";
    this.#captions = typed?.captions ?? {};
    this.#showForm(!draft.story);
    if (draft.story && step) find("#still-step", HTMLInputElement).value = `${step}`;
    showRefusal(this.#turn(0n));
  }

  get #key() {
    return `warpmaze-draft-${JSON.stringify(this.#draft)}`;
  }

  #remember() {
    const [title, range] = [this.#title.value, [this.#first.value, this.#last.value]];
    remember(this.#key, { title, range, steps: `${this.#steps}`, captions: this.#captions });
  }

  /** @param {bigint} first @param {bigint} last */
  #story(first, last) {
    const boxes = [...this.#form.querySelectorAll("input")].filter(({ name }) => name === "views");
    const within = Object.entries(this.#captions).filter(
      ([step, text]) => text.trim() && BigInt(step) >= first && BigInt(step) <= last,
    );
    return {
      ...this.#draft,
      title: this.#title.value,
      first: `${first}`,
      last: `${last}`,
      captions: Object.fromEntries(within),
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
    find("#draft-step", HTMLElement).textContent = `${step}`;
    await sleep(pause);
    if (asked !== this.#asked) return;
    /** @type {{svg: string, caption: string}} */
    const { svg, caption } = await call("/_/stories/preview", this.#story(step, step));
    if (asked !== this.#asked) return;
    find("#preview", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const text = this.#captions[`${step}`] ?? caption;
    if (this.#sentence.value !== text) this.#sentence.value = text;
  }

  async #make() {
    const story = this.#story(BigInt(this.#first.value), BigInt(this.#last.value));
    const { id } = await call("/api/stories", story);
    find("#links", HTMLElement).innerHTML = await fetchText(`/_/stories/${id}/links`);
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
