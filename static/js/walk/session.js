/** The puzzle that the page shows now: its views, its walk, and its address. */

import { boot, find } from "../dom.js";
import { Player } from "../player/player.js";
import { call, refusal, request } from "../server.js";
import { ServerWalk } from "./walk.js";

/** Its events: "address" when that is brought up to date, and "begun" when a walk has new ends. */
export class Session extends EventTarget {
  /** @type {string} the address of the puzzle while it has no walk */ home = boot().home;
  steps = new ServerWalk(boot(), () => this.#address());
  player = new Player(this.steps);
  #loading = new AbortController();
  #waiting = find("#waiting", HTMLElement);

  constructor() {
    super();
    if (this.steps.walk) this.#address();
    addEventListener("popstate", () => location.reload());
  }

  /**
   * Fetches a page and swaps in its changed parts. If a text is refused, only the report changes.
   * @param {string} path
   * @param {FormData} [body]
   * @returns {Promise<boolean>} whether the page now shows what was asked for
   */
  async load(path, body) {
    if (!(await this.#swap("[data-swap]", path, body))) return false;
    /** @type {Boot} */ const now = boot();
    this.player.stage.mount(now.frame);
    this.#follow(now);
    return true;
  }

  /** Draws the same walk again, as after choosing another layout. It may go on meanwhile. */
  async redraw() {
    const { walk, source } = this.steps;
    const parts = "[data-swap]:not(#report)"; // That is about the form's text, which may be another.
    const swapped = walk
      ? this.#swap(parts, `/w/${walk.id}`)
      : this.#swap(parts, "/_/preview", formOf(source));
    if (await swapped) this.player.remount();
  }

  /** Starts a fresh walk on the same puzzle. @param {object} ends its start and goal */
  async begin(ends) {
    const { walk: old, source } = this.steps;
    const walk = await call("/api/walks", { ...(old ? { copy: old.id } : source), ...ends });
    this.#follow({ source, walk, frame: walk.frame });
    this.player.stage.paint(walk.frame);
    this.dispatchEvent(new Event("begun"));
  }

  /** @param {string} parts their selector @param {string} path @param {FormData} [body] */
  async #swap(parts, path, body) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const method = body ? "POST" : "GET";
    this.#waiting.hidden = false;
    const answer = await request(path + location.search, { method, body, signal });
    signal.throwIfAborted();
    this.#waiting.hidden = true;
    const page = document.createElement("div");
    page.innerHTML = answer.text;
    if (!page.querySelector("#report")) throw refusal(answer);
    const good = answer.status === 200;
    const tab = document.querySelector("[name=tab]:checked")?.id;
    const menu = document.querySelector(".menu[open]")?.id;
    const focused = document.activeElement?.id;
    for (const part of page.querySelectorAll(good ? parts : "#report")) {
      document.getElementById(part.id)?.replaceWith(part);
    }
    if (tab) showTab(tab);
    if (menu) document.getElementById(menu)?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    return good;
  }

  /** @param {Boot} now */
  #follow(now) {
    this.steps = new ServerWalk(now, () => this.#address());
    this.#address();
    this.player.open(this.steps);
  }

  #address() {
    const url = this.steps.walk?.url ?? this.home;
    // The browser's Back button leads to the walk before, but not to a page without one.
    const method = location.pathname.includes("/w/") ? "pushState" : "replaceState";
    if (url !== location.pathname) history[method](null, "", url + location.search);
    this.dispatchEvent(new Event("address"));
  }
}

/** Chooses the view that a narrow screen shows. @param {string} id of its tab */
export function showTab(id) {
  const tab = document.getElementById(id);
  if (tab instanceof HTMLInputElement) tab.checked = true;
}

/** @param {Source} source */
export function formOf(source) {
  const form = new FormData();
  for (const [name, value] of Object.entries(source)) form.set(name, `${value}`);
  return form;
}
