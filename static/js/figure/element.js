/** The element `<warp-maze>`. Each one in a page starts its own figure. */

import { Figure } from "./figure.js";

export class WarpMaze extends HTMLElement {
  /** @type {import("./figure.js").FetchFrom | undefined} for a page that holds only some frames */
  static fetchFrom;
  /** @type {Figure | undefined} */ figure;

  connectedCallback() {
    this.figure ??= new Figure(this, WarpMaze.fetchFrom);
  }
}

/** Call it once the page has been parsed, as a module's code is. */
export const startFigures = () => customElements.define("warp-maze", WarpMaze);
