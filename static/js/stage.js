/** All the views together: one frame paints them, and pointing at a part lights it in each. */

import { buttonFor, find, on } from "./dom.js";
import { View } from "./view.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Stage {
  /** @type {Map<string, View>} */ views = new Map();
  /** @type {SVGElement[]} */ #lit = [];

  /** @param {(move: string) => void} choose is told the move of each part that is chosen */
  constructor(choose) {
    on("click", ".view [data-move]", (part) => choose(part.dataset.move ?? ""));
    on("click", "[data-zoom]", (button) => {
      const svg = button.closest(".viewport")?.querySelector("svg");
      this.views.get(svg?.dataset.view ?? "")?.camera.press(button.dataset.zoom ?? "");
    });
    for (const type of /** @type {const} */ (["pointerover", "focusin"])) {
      on(type, "*", (element) => this.#light(element.closest(".view [data-part]")));
    }
  }

  /** Takes up the views that are now in the page. @param {Frame} frame */
  mount(frame) {
    const old = this.views;
    this.views = new Map();
    for (const svg of document.querySelectorAll("svg[data-view]")) {
      if (!(svg instanceof SVGSVGElement)) continue;
      const [name, view] = [svg.dataset.view ?? "", new View(svg)];
      const before = old.get(name);
      this.views.set(name, view);
      svg.addEventListener("keydown", (event) => key(view, event));
      view.paint(frame, 0);
      if (before) view.camera.inherit(before.camera);
    }
    this.say(frame.caption);
  }

  /** @param {Frame} frame @param {number} pace as in View.paint */
  paint(frame, pace = 1) {
    for (const view of this.views.values()) view.paint(frame, pace);
    this.say(frame.caption);
  }

  /** Replacing the text makes screen readers say even a repeated sentence. @param {string} text */
  say(text) {
    find("#caption", HTMLElement).textContent = text;
  }

  /** @param {SVGElement | null} part */
  #light(part) {
    const { part: own = "", lights = "" } = part?.dataset ?? {};
    const keys = [own.split(" ")[0], ...lights.split(" ")];
    for (const element of this.#lit) element.classList.remove("lit");
    this.#lit = [...this.views.values()].flatMap((view) => keys.flatMap((key) => view.parts(key)));
    for (const element of this.#lit) element.classList.add("lit");
  }
}

/** The keys that work inside a view. @param {View} view @param {KeyboardEvent} event */
function key(view, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  const zoom = { "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key];
  if (zoom) view.camera.press(zoom);
  else if (arrow && event.shiftKey) view.camera.pan(arrow[0] * 60, arrow[1] * 60);
  else if (arrow && !buttonFor(event.key)) focusNext(view, arrow);
  else if ((event.key === "Enter" || event.key === " ") && event.target !== view.svg) {
    event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else return;
  event.preventDefault();
}

/** Moves the focus among a view's parts, by rows if they form a grid. @param {View} view @param {Point} arrow */
function focusNext(view, [right, down]) {
  const parts = [...view.svg.querySelectorAll("[tabindex]")];
  const columns = Number(
    view.svg.querySelector("[data-columns]")?.getAttribute("data-columns") ?? 1,
  );
  const at = parts.indexOf(document.activeElement ?? view.svg);
  const last = parts.findIndex((part) => part.matches("[data-mark~=last]"));
  const next = parts.at(at < 0 ? Math.max(last, 0) : (at + right + down * columns) % parts.length);
  if (!(next instanceof SVGElement)) return;
  next.focus({ preventScroll: true });
  const { x, y, width, height } = next.getBoundingClientRect();
  view.camera.follow(view.camera.pointAt({ clientX: x + width / 2, clientY: y + height / 2 }));
}
