/** All the views together: one frame paints them, and pointing at a part lights it in each. */

import { find, write } from "../dom.js";
import { fly } from "./flights.js";
import { Visited } from "./footprints.js";
import { FLIGHT } from "./motion.js";
import { steer } from "./steering.js";
import { View } from "./view.js";

const FORMULA = /\b(\w+(?:(?:–| [+−×=] )\w+)+)/; // Or a corridor's name, as "B–F".
const LONGEST_UNBROKEN = 24; // Characters. A longer formula may not fit on a phone's line.

export class Stage {
  /** @type {Map<string, View>} */ views = new Map();
  /** @type {Element | null} */ #pointedAt = null;
  #footprints = new Visited();
  #land = () => {};

  /** @param {HTMLElement} root the figure's element */
  constructor(root) {
    this.root = root;
    for (const type of ["pointerover", "pointermove", "pointerdown", "focusin"]) {
      root.addEventListener(type, (event) => {
        const view = [...this.views.values()].find(({ svg }) => event.composedPath().includes(svg));
        this.#pointAt(view?.partAt(event) ?? null);
      });
    }
    root.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") this.#pointAt(null);
    });
  }

  /** Takes up the views that are now in the figure. @param {Frame} frame */
  mount(frame) {
    const old = this.views;
    this.views = new Map();
    for (const svg of this.root.querySelectorAll("svg[data-view]")) {
      if (!(svg instanceof SVGSVGElement)) continue;
      const [name, view] = [svg.dataset.view ?? "", new View(svg)];
      const before = old.get(name);
      this.views.set(name, view);
      steer(view);
      view.paint(frame, 0);
      view.footprints.show(this.#footprints);
      if (before) view.camera.inherit(before.camera);
    }
    this.say(frame.caption);
  }

  /** @param {Frame} frame @param {number} pace as in View.paint */
  paint(frame, pace = 1) {
    this.#land();
    for (const view of this.views.values()) view.paint(frame, pace);
    if (frame.flights && pace) this.#land = fly(this, frame.flights, FLIGHT * pace);
    this.say(frame.caption);
  }

  /** @param {Visited} keys all the parts that have been visited */
  showFootprints(keys) {
    const changed =
      keys === this.#footprints ? keys.changed.splice(0) : [...this.#footprints, ...keys];
    this.#footprints = keys;
    for (const view of this.views.values()) view.footprints.show(keys, changed);
  }

  /** Replacing the text makes screen readers say even a repeated sentence. @param {string} text */
  say(text) {
    const pieces = text.split(FORMULA).map((piece, index) => {
      if (index % 2 === 0 || piece.length > LONGEST_UNBROKEN) return piece;
      return Object.assign(document.createElement("span"), {
        className: "unbroken",
        textContent: piece,
      });
    });
    find(".caption", HTMLElement, this.root).replaceChildren(...pieces);
  }

  /** @param {Element | null} part */
  #pointAt(part) {
    if (part === this.#pointedAt) return;
    this.#pointedAt = part;
    const {
      part: own = "",
      lights = "",
      says = "",
    } = part instanceof SVGElement ? part.dataset : {};
    const keys = [own.split(" ")[0], ...lights.split(" ")].filter(Boolean);
    for (const view of this.views.values()) view.light(keys);
    for (const tooltip of this.root.querySelectorAll(".tooltip")) {
      write(tooltip, tooltip.parentElement?.contains(part) ? says : "");
    }
  }
}
