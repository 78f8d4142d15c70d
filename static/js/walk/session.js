/**
 * The puzzle that the page shows. The address is the state: each new puzzle is a walk on the
 * server, and this only fetches the page for an address and swaps in its parts.
 */

import { boot, find, sleep } from "../dom.js";
import { Player } from "../player/player.js";
import { Refusal, refusal, report, request } from "../server.js";
import { ServerWalk } from "./walk.js";

const { root } = boot();
const PATIENCE = 1000; // Milliseconds for which a pressed pointer holds back new views.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Fields */
/** @typedef {{replace?: boolean, search?: string}} Entry how the browser's history gets an address */

/**
 * Its events: "leaving" when another puzzle is asked for, "arrived" when one is shown, "travel"
 * for the browser's Back and Forward, and "address" whenever the walk is another.
 */
export class Session extends EventTarget {
  /** @type {string} the address of the example, which has no walk */ home = boot().home;
  #wanted = new AbortController(); // Back and Forward call off all that was asked for.
  steps = this.#stepsOf(boot());
  player = new Player(find("warp-maze", HTMLElement), this.steps, this);
  /** @type {Promise<unknown>} each change starts from the puzzle that the one before gave */
  #queue = Promise.resolve();
  #changes = 0; // Those in the queue.
  #waiting = find("#waiting", HTMLElement);

  constructor() {
    super();
    if (this.steps.walk) this.#address({ replace: true });
    addEventListener("popstate", () => {
      this.#wanted.abort();
      this.#wanted = new AbortController();
      this.dispatchEvent(new Event("travel"));
      const { pathname } = location;
      this.inTurn(() => this.#show(pathname, { replace: true }).catch(reloadIfRefused));
    });
  }

  /** Asks for another puzzle. @param {string} path @param {Fields} fields @param {Entry} [entry] */
  change(path, fields, entry) {
    this.dispatchEvent(new Event("leaving"));
    return this.inTurn(() => this.post(path, fields, entry));
  }

  /** Goes to a walk, in place of the address that the page has. @param {string} url @param {string} [search] */
  visit(url, search) {
    return this.inTurn(() => this.#show(url, { replace: true, search }));
  }

  /** Draws the same walk with another query, as for a layout. It may go on meanwhile. @param {string} search */
  redraw(search) {
    history.replaceState(null, "", location.pathname + search);
    return this.#enqueue(async () => {
      const page = await this.#fetch(this.steps.walk?.url ?? this.home);
      // The report is about the form's text, which may be another.
      swap(page.querySelectorAll("[data-swap]:not(#report)"));
      this.player.remount();
    });
  }

  /** Runs a task once all moves and changes before it are in. @template T @param {() => Promise<T>} task */
  inTurn(task) {
    this.#changes++;
    return this.#enqueue(task).finally(() => this.#changes--);
  }

  /**
   * For a task whose turn it is. If a text is refused, only the report changes.
   * @param {string} path @param {Fields} fields @param {Entry} [entry]
   * @returns {Promise<boolean>} whether the page now shows what was asked for
   */
  post(path, fields, entry = {}) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ from: this.steps.walk?.id, ...fields })) {
      if (value !== undefined && value !== null) body.set(name, `${value}`);
    }
    return this.#show(root + path, entry, body);
  }

  /** Whether "undo" or "redo" would now lead to another puzzle. @param {string} move */
  offers(move) {
    return this.steps.walk?.ways?.[move]?.includes(Number(this.steps.position.step)) ?? false;
  }

  /** A button's move waits for the puzzle that it is meant for. @param {string} move @param {() => void} make */
  route(move, make) {
    const unsure = this.steps.busy && this.steps.walk?.ways?.[move]?.length;
    if (!this.#changes && !unsure && !this.offers(move)) return make();
    this.dispatchEvent(new Event("leaving"));
    this.inTurn(async () => {
      const { walk } = this.steps;
      if (!walk || !this.offers(move)) return make();
      await this.post(`/w/${walk.id}`, { move, version: walk.version });
    });
  }

  /** @template T @param {() => Promise<T>} task @returns {Promise<T | undefined>} */
  #enqueue(task) {
    const { signal } = this.#wanted;
    const done = this.#queue
      .then(() => this.steps.sent())
      .then(() => (signal.aborted ? undefined : task()))
      .catch((error) => void report(error));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {string} path as in the address bar @param {Entry} entry @param {FormData} [body] */
  async #show(path, entry, body) {
    const page = await this.#fetch(path, entry.search, body);
    if (page.querySelector("#report .fault")) {
      swap(page.querySelectorAll("#report"));
      return false;
    }
    /** @type {Boot} */ const now = JSON.parse(find("#boot", HTMLScriptElement, page).text);
    if (now.source.puzzle !== this.steps.source.puzzle) {
      location.replace(path + location.search);
      return false;
    }
    swap(page.querySelectorAll("[data-swap]"));
    this.player.stage.mount(now.frame);
    this.steps = this.#stepsOf(now);
    this.#address(entry);
    this.player.open(this.steps);
    this.dispatchEvent(new Event("arrived"));
    return true;
  }

  /** @param {string} path @param {string} [search] @param {FormData} [body] */
  async #fetch(path, search = location.search, body = undefined) {
    const { signal } = this.#wanted;
    const options = { method: body ? "POST" : "GET", headers: { "Warpmaze-Page": "1" } };
    this.#waiting.hidden = false;
    try {
      const answer = await request(path.slice(root.length) + search, { ...options, body, signal });
      const page = document.createElement("div");
      page.innerHTML = answer.text;
      if (!page.querySelector("#report")) throw refusal(answer);
      await clickInProgress;
      signal.throwIfAborted();
      return page;
    } finally {
      this.#waiting.hidden = true;
    }
  }

  /** @param {Boot} now @returns {ServerWalk} */
  #stepsOf(now) {
    const { signal } = this.#wanted;
    // The example's first move is no new puzzle. A copy of someone's walk is, so Back leads to theirs.
    return new ServerWalk(now, () => signal.aborted || this.#address({ replace: !now.walk }));
  }

  /** @param {Entry} entry */
  #address({ replace, search = location.search }) {
    const path = this.steps.walk?.url ?? this.home;
    const method = replace || path === location.pathname ? "replaceState" : "pushState";
    history[method](null, "", path + search);
    this.dispatchEvent(new Event("address"));
  }
}

/** The server has a page that says why. @param {unknown} error */
function reloadIfRefused(error) {
  if (error instanceof Refusal) location.reload();
  else throw error;
}

/** A click is lost if its element goes between the press and the release. */
let clickInProgress = Promise.resolve();
addEventListener("pointerdown", () => {
  const released = new Promise((done) => addEventListener("pointerup", done, { once: true }));
  clickInProgress = Promise.race([released.then(() => sleep(20)), sleep(PATIENCE)]);
});

/** The chosen tab, what one has unfolded and the focus outlast the swap. @param {Iterable<Element>} parts */
function swap(parts) {
  const tab = document.querySelector("[name=tab]:checked")?.id;
  const open = document.querySelectorAll("details[open]:not([data-unasked])");
  const focused = document.activeElement?.id;
  for (const part of parts) document.getElementById(part.id)?.replaceWith(part);
  if (tab) showTab(tab);
  for (const { id } of open) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Chooses the view that a narrow screen shows. @param {string} id of its tab */
export function showTab(id) {
  const tab = document.getElementById(id);
  if (tab instanceof HTMLInputElement) tab.checked = true;
}
