/** The puzzle that the page shows now: its views, its walk, and its address. */

import { calm, clamp, find, sleep } from "../dom.js";
import { boot, call, refusal, request } from "../server.js";
import { folded } from "../view/culling.js";
import { Stage } from "../view/stage.js";
import { Controls } from "./controls.js";
import { Walker } from "./walk.js";

const LONGEST_STROLL = 200; // Steps. A longer way is shown only by where it ends.

export class Session extends EventTarget {
  stage = new Stage((move) => this.choose(move));
  controls = new Controls((move) => this.walker.send(move));
  walker = new Walker(boot(), () => {});
  frame = boot().frame;
  /** @type {((move: string) => void) | undefined} takes the next chosen part, in place of a move */
  picker;
  #step = 0;
  #showing = 0;
  #loading = new AbortController();
  #waiting = find("#waiting", HTMLElement);

  constructor() {
    super();
    this.#mount();
    addEventListener("popstate", () => location.reload());
  }

  /** @param {string} move */
  choose(move) {
    if (this.picker) this.picker(move);
    else this.controls.move(move);
  }

  /**
   * Fetches a page and swaps in its changed parts. If a text is refused, only the report changes.
   * @param {string} path
   * @param {FormData} [body]
   * @returns {Promise<boolean>} whether the page now shows what was asked for
   */
  async load(path, body) {
    const good = await this.#swap(path, body);
    if (good) this.#mount();
    return good;
  }

  /** Draws the same walk again, as after choosing another layout. It may go on meanwhile. */
  async redraw() {
    const { walk, source } = this.walker;
    const swapped = walk ? this.#swap(`/w/${walk.id}`) : this.#swap("/_/preview", formOf(source));
    if (!(await swapped)) return;
    this.stage.mount(this.frame);
    this.dispatchEvent(new Event("puzzle"));
  }

  /** Starts a fresh walk on the same puzzle. @param {object} ends its start and goal */
  async begin(ends) {
    const { walk: old, source } = this.walker;
    /** @type {Walk} */
    const walk = await call("/api/walks", { ...(old ? { copy: old.id } : source), ...ends });
    this.#follow({ ...boot(), walk, frame: walk.frame });
    this.stage.paint(walk.frame);
    this.dispatchEvent(new Event("begun"));
  }

  /** @param {string} path @param {FormData} [body] */
  async #swap(path, body) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const method = body ? "POST" : "GET";
    this.#waiting.hidden = false;
    const answer = await request(path + location.search, { method, body, signal });
    signal.throwIfAborted();
    this.#waiting.hidden = true;
    const page = document.createElement("div");
    page.innerHTML = folded(answer.text);
    if (!page.querySelector("#report")) throw refusal(answer);
    const good = answer.status === 200;
    const tab = document.querySelector("[name=tab]:checked")?.getAttribute("value");
    for (const part of page.querySelectorAll(good ? "[data-swap]" : "#report")) {
      document.getElementById(part.id)?.replaceWith(part);
    }
    showTab(tab ?? "2");
    return good;
  }

  #mount() {
    const now = boot();
    this.stage.mount(now.frame);
    this.#follow(now);
  }

  /** @param {Boot} now */
  #follow(now) {
    this.walker.changed = () => {};
    this.walker = new Walker(now, (walk, move) => this.#changed(walk, move));
    this.#showing += 1;
    [this.frame, this.#step] = [now.frame, now.walk?.step ?? 0];
    this.controls.pause();
    this.controls.show(now.walk, false);
    this.#address(now.walk);
    this.dispatchEvent(new Event("puzzle"));
  }

  /** @param {Walk | null} walk */
  #address(walk) {
    if (!walk || walk.url === location.pathname) return;
    // The browser's Back button leads to the walk before, but not to a page without one.
    const method = location.pathname.includes("/w/") ? "pushState" : "replaceState";
    history[method](null, "", walk.url + location.search);
  }

  /** @param {Walk} walk @param {string} move */
  async #changed(walk, move) {
    const [from, showing, busy] = [this.#step, ++this.#showing, this.walker.busy];
    [this.frame, this.#step] = [walk.frame, walk.step];
    this.#address(walk);
    this.controls.show(walk, busy);
    this.dispatchEvent(new Event("walk"));
    if (!move) return;
    const steps = walk.step - from;
    const strolls = steps > 1 && steps <= LONGEST_STROLL && !move.startsWith("seek:");
    let pace = steps === 1 || strolls ? 1 : 0;
    if (strolls && !busy && !calm()) {
      const pause = clamp(1600 / steps, 16, 260);
      /** @type {{frames: Frame[]}} */
      const way = await call(`/_/walks/${walk.id}/frames?first=${from + 1}&last=${walk.step - 1}`);
      pace = pause / 650;
      for (const frame of way.frames) {
        if (showing !== this.#showing) return;
        for (const view of this.stage.views.values()) view.paint(frame, pace);
        await sleep(pause);
      }
    }
    if (showing !== this.#showing) return;
    this.stage.paint(walk.frame, pace);
    this.dispatchEvent(new Event("painted"));
  }
}

/** Chooses the pane that a narrow screen shows. @param {string} value "1" is the text */
export function showTab(value) {
  const tab = document.querySelector(`[name=tab][value="${value}"]`);
  if (tab instanceof HTMLInputElement) tab.checked = true;
}

/** @param {Source} source */
export function formOf(source) {
  const form = new FormData();
  for (const [name, value] of Object.entries(source)) form.set(name, `${value}`);
  return form;
}
