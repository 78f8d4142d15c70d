/** Which part of a drawing its view shows. It opens whole, and keeps a followed point in sight. */

import { clamp } from "../dom.js";
import { animate } from "./animation.js";
import { between } from "./geometry.js";

// Scales, in screen pixels for each unit of the drawing.
const LARGEST_WHOLE = 1.35; // On a laptop. A larger screen allows more.
const CLOSEST = 4;
const PRESS = 1.8; // What a zoom button multiplies the scale by.

export class Camera {
  scale = 1;
  zoomed = false; // By hand.
  #svg;
  #shown;
  /** @type {Box} */ #box = [0, 0, 1, 1];
  /** @type {Point} of the view, in pixels */ #size = [0, 0];
  /** @type {Point} */ #centre = [0, 0];
  /** @type {Point | undefined} */ #followed;
  /** @type {Camera | undefined} */ #predecessor;
  #home = 1; // The scale at which it opens, and the least that it takes.
  #strayed = false; // Whether it was moved by hand since it last followed a point.
  #stop = () => {};

  /** @param {SVGSVGElement} svg @param {(window: Box) => void} shown is told of each change */
  constructor(svg, shown) {
    this.#svg = svg;
    this.#shown = shown;
  }

  /** Takes over from the camera of the view that this one replaces. @param {Camera} old */
  inherit(old) {
    this.#predecessor = old;
  }

  /** @param {Box} box @param {Point} size @param {number} [scale] if not the one that shows it all */
  resize(box, size, scale) {
    const old = this.#predecessor;
    if (old?.zoomed && `${old.#box}` === `${box}`) {
      [this.zoomed, this.#strayed, this.scale, this.#centre] = [true, true, old.scale, old.#centre];
    }
    const allowed = Number(getComputedStyle(this.#svg).getPropertyValue("--largest-whole"));
    const largest = (allowed || LARGEST_WHOLE) * Math.max(innerWidth / 1280, 1);
    [this.#box, this.#size, this.#predecessor] = [box, size, undefined];
    this.#home = scale ?? Math.min(size[0] / box[2], size[1] / box[3], largest);
    const centre = this.#strayed ? this.#centre : (this.#followed ?? [box[0], box[1]]);
    this.#stop();
    this.#show(centre, this.zoomed ? Math.max(this.scale, this.#home) : this.#home);
  }

  /** The point to follow has moved with its drawing. @param {Point | undefined} point */
  retarget(point) {
    this.#followed = point;
  }

  /** Pans if the point is near the edge or out of sight. @param {Point} point @param {number} milliseconds */
  follow(point, milliseconds) {
    [this.#followed, this.#strayed] = [point, false];
    const [from, scale] = [this.#centre, this.scale];
    this.#stop();
    const inSight = this.#size.every(
      (size, axis) => Math.abs(point[axis] - from[axis]) * scale < size * 0.36,
    );
    const to = this.#confined(point, scale);
    if (inSight || `${to}` === `${from}`) return;
    this.#stop = animate(milliseconds, (share) => this.#show(between(from, to, share), scale));
  }

  /** @param {number} factor @param {Point} [fixed] the point that stays where it is */
  zoom(factor, fixed = this.#centre) {
    const scale = clamp(this.scale * factor, this.#home, Math.max(CLOSEST, this.#home));
    this.zoomed = scale > this.#home;
    this.look(between(fixed, this.#centre, this.scale / scale), scale);
  }

  /** Zooms on what it follows, unless the person has gone elsewhere. @param {string} how "in", "out" or "fit" */
  press(how) {
    const followed = this.#strayed && how !== "fit" ? undefined : this.#followed;
    this.zoom({ in: PRESS, out: 1 / PRESS }[how] ?? 0);
    if (followed) this.#show(followed, this.scale);
    this.#strayed = this.zoomed && !followed;
  }

  /** @param {number} right @param {number} down in screen pixels */
  pan(right, down) {
    this.look([this.#centre[0] + right / this.scale, this.#centre[1] + down / this.scale]);
  }

  /** Goes to a point, by hand. @param {Point} centre */
  look(centre, scale = this.scale) {
    this.#strayed = true;
    this.#stop();
    this.#show(centre, scale);
  }

  /** What is under a pointer. @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const toPicture = this.#svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return [x, y];
  }

  /** The nearest centre that leaves no needless blank. @param {Point} centre @param {number} scale */
  #confined(centre, scale) {
    const confined = centre.map((at, axis) => {
      const [start, length, seen] = [
        this.#box[axis],
        this.#box[axis + 2],
        this.#size[axis] / scale,
      ];
      if (seen >= length) return start + length / 2;
      return clamp(at, start + seen / 2, start + length - seen / 2);
    });
    return /** @type {Point} */ (confined);
  }

  /** @param {Point} centre @param {number} scale */
  #show(centre, scale) {
    if (!this.#size[0]) return;
    const [x, y] = this.#confined(centre, scale);
    const [width, height] = this.#size.map((pixels) => pixels / scale);
    /** @type {Box} */ const window = [x - width / 2, y - height / 2, width, height];
    [this.#centre, this.scale] = [[x, y], scale];
    this.#svg.setAttribute("viewBox", window.join(" "));
    this.#svg.classList.toggle("zoomed", this.zoomed);
    this.#svg.classList.toggle("pans", width + 1 < this.#box[2] || this.zoomed);
    this.#shown(window);
  }
}
