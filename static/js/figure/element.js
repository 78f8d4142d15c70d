/** The element `<warp-maze>`. Each one in a page starts its own figure. */

import { followPresence } from "../dom.js";
import { Figure } from "./figure.js";

export class WarpMaze extends HTMLElement {
  /** @type {import("./figure.js").FetchFrom | undefined} for a page that holds only some frames */
  static fetchFrom;
  /** @type {Figure | undefined} */ figure;

  disconnectedCallback() {
    followPresence(this);
    if (!this.isConnected) this.figure?.player.pause();
  }

  connectedCallback() {
    followPresence(this);
    this.figure ??= new Figure(this, WarpMaze.fetchFrom);
  }
}

/** Call it once the page has been parsed, as a module's code is. */
export const startFigures = () => customElements.define("warp-maze", WarpMaze);
