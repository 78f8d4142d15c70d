/** One mode at a time owns a click on a view. With none, a click on a part is a move. */

import { on, onEscape } from "../dom.js";

/**
 * @typedef {object} Mode
 * @property {string} name the figure's class
 * @property {string} button the selector of the button that stays pressed
 * @property {() => string} prompt
 * @property {string[]} [endsOn] events of the player
 * @property {(move: string, click: MouseEvent) => void} [choose] takes a chosen part, in place of a move
 * @property {() => void} [draw] adds to the views, again whenever they are new
 * @property {() => void} [erase] takes that away, if the person calls the mode off
 */

export class Modes {
  /** @type {Mode | undefined} */ current;
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    onEscape(player.root, () => this.cancel());
    on("click", "[data-done]", () => this.cancel(), player.root);
    /** @param {HTMLElement | SVGElement} part @param {MouseEvent} click */
    const choose = ({ dataset: { move = "" } }, click) => {
      if (this.current?.choose) this.current.choose(move, click);
      else player.move(move);
    };
    on("click", ".view [data-move]", choose, player.root);
    for (const event of ["move", "step", "puzzle"]) {
      player.addEventListener(event, () => {
        if (this.current?.endsOn?.includes(event)) this.leave();
        else if (event === "puzzle") this.show();
      });
    }
  }

  /** Enters a mode, or calls it off if its button is the pressed one. @param {Mode} mode */
  toggle(mode) {
    const again = this.current?.button === mode.button;
    this.cancel();
    if (!again) this.current = mode;
    this.show();
  }

  show() {
    if (!this.current) return;
    this.#mark(this.current, true);
    this.#player.stage.say(this.current.prompt());
    this.current.draw?.();
  }

  /** Ends the mode, and leaves the views and the sentence to whatever comes next. */
  leave() {
    if (this.current) this.#mark(this.current, false);
    this.current = undefined;
  }

  cancel() {
    this.current?.erase?.();
    if (this.current) this.#player.stage.say(this.#player.frame.caption);
    this.leave();
  }

  /** @param {Mode} mode @param {boolean} active */
  #mark({ name, button }, active) {
    this.#player.root.classList.toggle(name, active);
    this.#player.root.querySelector(button)?.setAttribute("aria-pressed", `${active}`);
  }
}
