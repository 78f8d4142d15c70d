/**
 * A figure: the player on one `<warp-maze>` element, with all that it needs inside it. In its mode
 * it steps through a story, is played from a table of moves, has its threads pulled, or is still.
 */

import { clamp, find, on, write } from "../dom.js";
import { bindMenus } from "../menus.js";
import { Modes } from "../player/modes.js";
import { Player } from "../player/player.js";
import { bindLifting } from "../puzzles/hanoi/lifting.js";
import { Pull } from "../view/pulling.js";
import { playByItself } from "./autoplay.js";
import { fitCaptions } from "./caption.js";
import { TableWalk } from "./table-walk.js";
import { Timeline } from "./timeline.js";

const DATA = ":scope > script[type='application/json']";
const STEPPING = /^(undo|redo|restart|seek:)/;
const PULL = "Drag the slider to pull the threads out of the maze and into the line.";

/** @typedef {(first: bigint) => Promise<Frame[]>} FetchFrom gets the frames that a figure lacks */

export class Figure {
  #data;
  #timeline;
  /** @type {TableWalk | undefined} */ #walk;
  /** @type {Pull | undefined} */ #pull;
  #slider;
  #modes;

  /** @param {HTMLElement} root @param {FetchFrom} [fetchFrom] */
  constructor(root, fetchFrom) {
    this.root = root;
    this.#data = /** @type {FigureData} */ (JSON.parse(find(DATA, HTMLScriptElement, root).text));
    /** The parts for each name that the prose has. */ this.named = this.#data.named ?? {};
    /** Its mode at first. */ this.opening = this.mode;
    this.#timeline = new Timeline(this.#data, fetchFrom);
    this.#slider = /** @type {HTMLInputElement | null} */ (root.querySelector(".pull input"));
    this.player = new Player(root, this.#timeline);
    this.#modes = new Modes(this.player);
    this.#listen();
    if (this.mode === "play" || this.mode === "slider") this.enter(this.mode, true);
    if (root.hasAttribute("autoplay")) playByItself(this);
    fitCaptions(root);
  }

  get mode() {
    return this.root.dataset.mode ?? "";
  }

  /** @param {string} mode @param {boolean} [opening] then it keeps its author's sentence */
  enter(mode, opening) {
    const [{ player, root }, { table }] = [this, this.#data];
    const { step, frame } = this.#timeline.position;
    const hadFocus = root.matches(":focus-within");
    this.#modes.cancel();
    this.#pull?.end();
    root.dataset.mode = mode;
    for (const part of root.querySelectorAll("[data-in]")) {
      part.toggleAttribute("hidden", !part.matches(`[data-in~=${mode}]`));
    }
    // A maximised view gives way if it has gone, or if the threads need the line as well.
    if (root.querySelector(mode === "slider" ? ".maximised" : ".maximised[hidden]"))
      find("[data-maximise][aria-pressed=true]", HTMLElement, root).click();
    const footprints = this.#timeline.footprints(step);
    this.#walk = mode === "play" && table ? new TableWalk(table, { frame, footprints }) : undefined;
    player.open(this.#walk ?? this.#timeline);
    player.stage.paint(player.frame, 0);
    this.#pull = mode === "slider" ? new Pull(player.stage) : undefined;
    this.#pull?.show(this.pulled);
    if (opening) player.stage.say(frame.caption);
    else if (this.#pull) player.stage.say(PULL);
    if (!opening) find(".sentence", HTMLElement, root).classList.toggle("of-slider", !!this.#pull);
    // The button that was pressed is gone, and the keys should still come here.
    if (hadFocus) (this.#pull && this.#slider ? this.#slider : root).focus({ preventScroll: true });
  }

  /** Lights what the prose names, in every view. @param {string} [name] */
  light(name = "") {
    this.root.classList.toggle("pointed", Boolean(name));
    for (const view of this.player.stage.views.values()) view.light(this.named[name] ?? []);
  }

  /** The colour of the thread that the prose names, if it is one. @param {string} name */
  colourOf(name) {
    const [key = ""] = this.named[name] ?? [];
    const parts = [...this.player.stage.views.values()].flatMap((view) => view.parts(key));
    const colour = parts[0]?.getAttribute("class")?.match(/\bcorridor (k\d)/)?.[1];
    return colour ? `var(--${colour})` : "";
  }

  /** Goes to a step of the story, from wherever the reader is. @param {string} step */
  goTo(step) {
    if (!/^\d+$/.test(step)) return;
    if (this.mode !== this.opening) this.enter(this.opening);
    this.root.dispatchEvent(new Event("pointerdown")); // The reader has taken a hand.
    this.player.move(`seek:${step}`);
  }

  /** How far the threads are pulled, from 0 to 1. */
  get pulled() {
    return this.#slider?.valueAsNumber ?? 0;
  }

  set pulled(share) {
    if (this.#slider) this.#slider.valueAsNumber = share;
    this.#pull?.show(share);
  }

  #listen() {
    const { player, root } = this;
    bindMenus(root);
    /** @param {HTMLElement | SVGElement} button @param {Event} event */
    const enter = ({ dataset }, event) => {
      event.preventDefault();
      this.enter(dataset.enter ?? "");
    };
    on("click", "[data-enter]", enter, root);
    this.#slider?.addEventListener("input", () => this.#pull?.show(this.pulled));
    // The slider has no notches, so its arrow keys need a stride.
    this.#slider?.addEventListener("keydown", (event) => {
      const stride = { ArrowLeft: -0.05, ArrowRight: 0.05 }[event.key];
      if (!stride) return;
      event.preventDefault();
      this.pulled = clamp(this.pulled + stride, 0, 1);
    });
    // A move in a drawing needs no press of "Try it" first.
    const play = () => this.mode === "play" || !this.#data.table || this.enter("play");
    player.addEventListener("move", (event) => {
      if (!STEPPING.test(/** @type {CustomEvent} */ (event).detail)) play();
    });
    if (this.#data.table && player.stage.views.has("pegs")) {
      for (const type of /** @type {const} */ (["pointerdown", "click"]))
        on(type, "[data-peg]", play, root);
      bindLifting(player, this.#modes, () => false);
    }
    player.addEventListener("step", () => this.#walk || this.#showStep());
  }

  #showStep() {
    const { step, last } = this.player.position;
    const count = this.root.querySelector(".count");
    if (count) write(count, `${step.toLocaleString("en")} of ${last.toLocaleString("en")}`);
    for (const onward of this.root.querySelectorAll("[data-step]")) {
      if (onward instanceof HTMLAnchorElement) onward.search = `?step=${step}`;
      else onward.setAttribute("value", `${step}`);
    }
  }

  /** The story's step, wherever the reader has walked from there. */
  get step() {
    return this.#timeline.position.step;
  }
}
