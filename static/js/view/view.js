/** One view: paints frames onto its SVG, as Picture.paint does on the server. */

import { write } from "../dom.js";
import { animate } from "./animation.js";
import { Camera } from "./camera.js";
import { pointsOf } from "./geometry.js";
import { duration, pointOn, way } from "./motion.js";

const LONGEST = 1600; // Milliseconds for a token's whole way.
const PAN = 250; // At least, for the camera to follow.
const HURRIED = 120; // Frames that come sooner after one another would outrun any motion.

export class View {
  /** @type {Map<string, SVGElement[]>} */ #parts = new Map();
  /** @type {Map<SVGElement, string>} */ #marked = new Map();
  /** @type {Map<SVGElement, {place?: string, held?: Point, stop: () => void}>} */ #tokens =
    new Map();
  /** @type {Record<string, Point>} */ #places;
  /** @type {SVGElement[]} all parts */ #inOrder;
  /** @type {SVGElement[]} */ #texts;
  /** @type {SVGElement[]} */ #toggles;
  #ceiling;
  #painted = -Infinity;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    /** @param {string} hook @returns {SVGElement[]} */
    const all = (hook) => [.../** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll(hook))];
    this.svg = svg;
    this.#places = JSON.parse(svg.dataset.places ?? "{}");
    this.#ceiling = svg.dataset.ceiling ? Number(svg.dataset.ceiling) : undefined;
    this.#texts = all("[data-text]");
    this.#toggles = all("[role][data-pressed]");
    for (const token of all("[data-token]")) this.#tokens.set(token, { stop() {} });
    for (const part of all("[data-mark]")) this.#marked.set(part, part.dataset.mark ?? "");
    this.#inOrder = all("[data-part]");
    for (const element of this.#inOrder) {
      // Not `dataset`, which is several times slower, and there can be thousands.
      for (const key of element.getAttribute("data-part")?.split(" ") ?? []) {
        if (!this.#parts.get(key)?.push(element)) this.#parts.set(key, [element]);
      }
    }
    this.camera = new Camera(svg); // Last, since it puts away the parts that are out of sight.
  }

  /** @param {string} key */
  parts(key) {
    return this.#parts.get(key) ?? [];
  }

  /** The corners of a track. @param {string} key */
  track(key) {
    const track = this.parts(key).find((part) => part.getAttribute("data-track") === key);
    return track && pointsOf(track);
  }

  /** The parts that take the focus. */
  get stops() {
    return this.#inOrder.filter((part) => part.hasAttribute("tabindex"));
  }

  /** Puts a token anywhere, until the next frame. @param {string} name @param {Point} point */
  hold(name, point) {
    for (const [element, token] of this.#tokens) {
      if (element.dataset.token !== name) continue;
      token.stop();
      token.held = point;
      element.setAttribute("transform", `translate(${point.join(" ")})`);
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} pace 1 for motion at its usual speed, less for quicker, and 0 for none
   */
  paint(frame, pace) {
    const hurried = performance.now() - this.#painted < HURRIED;
    const pan = hurried ? 0 : PAN * (pace || 1);
    this.#painted = performance.now();
    this.#mark(frame.marks ?? {});
    for (const element of this.#texts) {
      write(element, frame.texts?.[element.dataset.text ?? ""] ?? "");
    }
    const focus = this.#places[frame.focus ?? ""];
    if (focus) this.camera.follow(focus, pan);
    for (const [element, token] of this.#tokens) {
      const name = element.dataset.token ?? "";
      const place = frame.tokens?.[name];
      if (place === token.place && !token.held && !(name === "walker" && frame.via)) continue;
      const [from, to] = [token.held ?? this.#places[token.place ?? ""], this.#places[place ?? ""]];
      token.stop();
      Object.assign(token, { place, held: undefined });
      element.setAttribute("display", to ? "inline" : "none");
      if (!to) continue;
      const via = name === "walker" ? (frame.via ?? []) : [];
      const legs = way(via, (key) => this.track(key), from ?? to, to, this.#ceiling);
      const time = (from || frame.via) && !hurried ? pace * Math.min(duration(legs), LONGEST) : 0;
      token.stop = animate(time, (share) => {
        const [x, y] = share < 1 ? pointOn(legs, share) : to;
        element.setAttribute("transform", `translate(${x} ${y})`);
      });
      if (name === "walker") this.camera.follow(to, Math.max(time, pan));
    }
  }

  /** @param {Record<string, string[]>} marks */
  #mark(marks) {
    /** @type {Map<SVGElement, string>} */ const marked = new Map();
    for (const [mark, keys] of Object.entries(marks)) {
      for (const element of keys.flatMap(unpack).flatMap((key) => this.parts(key))) {
        marked.set(element, marked.has(element) ? `${marked.get(element)} ${mark}` : mark);
      }
    }
    for (const element of this.#marked.keys()) {
      if (!marked.has(element)) delete element.dataset.mark;
    }
    for (const [element, mark] of marked) {
      if (this.#marked.get(element) !== mark) element.dataset.mark = mark;
    }
    this.#marked = marked;
    // A part such as a light tells screen readers whether it has the mark that it names.
    for (const element of this.#toggles) {
      const pressed = `${element.matches(`[data-mark~=${element.dataset.pressed}]`)}`;
      if (element.ariaPressed !== pressed) element.ariaPressed = pressed;
    }
  }
}

/** A key such as "c#5" stands for one part for each set bit: "c0" and "c2". @param {string} key */
export function unpack(key) {
  const [prefix, digits] = key.split("#");
  if (!digits) return [key];
  const bits = [...BigInt(`0x${digits}`).toString(2)].reverse();
  return bits.flatMap((bit, index) => (bit === "1" ? [prefix + index] : []));
}
