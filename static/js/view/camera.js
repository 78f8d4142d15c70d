/** Pans and zooms one view, and keeps a point in sight. */

import { clamp } from "../dom.js";
import { animate } from "./animation.js";
import { Culler } from "./culling.js";
import { between, distance } from "./geometry.js";

// Scales, in screen pixels for each unit of the picture.
const SMALLEST_WHOLE = 0.52; // A picture that must shrink further than this opens zoomed in,
const LEGIBLE = 0.8; // to this.
const LARGEST_WHOLE = 1.35; // On a laptop. A larger screen allows more.
const SMALL = 520; // Units. A picture no larger opens whole in any pane.
const CLOSEST = 4;
const TOKENS = 0.45; // Further out, the walker and the flags shrink no more.
const BUTTONS = 22; // Pixels below a large picture, so that the zoom buttons cover no part to click.
const DRAG = 5; // Pixels that a pointer may slip during a click.

export class Camera {
  #svg;
  #box;
  #culler;
  #tokens;
  #room;
  #width = 0;
  #height = 0;
  #scale = 1;
  /** @type {Point} */ #centre = [0, 0];
  /** @type {Point | undefined} */ #followed;
  /** @type {Map<number, Point>} */ #pointers = new Map();
  #travelled = 0;
  #zoomedByHand = false;
  #strayed = false; // Whether it was moved by hand since it last followed a point.
  #stop = () => {};

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    const [x, y, width, height] = (svg.dataset.box ?? "").split(" ").map(Number);
    this.#svg = svg;
    this.#culler = new Culler(svg);
    this.#tokens = /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll("[data-token]"));
    this.#box = { x, y, width, height };
    this.#room = svg.closest("[data-puzzle]") && !this.#isStrip && !this.#isSmall ? BUTTONS : 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (svg.isConnected) this.#resize(contentRect.width, contentRect.height);
      else observer.disconnect();
    });
    observer.observe(svg.parentElement ?? svg);
    this.#listen();
  }

  /** Takes over from the camera of the view that this one replaces. @param {Camera} old */
  inherit(old) {
    if (JSON.stringify(old.#box) !== JSON.stringify(this.#box) || !old.#width) return;
    [this.#width, this.#height, this.#zoomedByHand] = [old.#width, old.#height, old.#zoomedByHand];
    this.#show((this.#isStrip && this.#followed) || old.#centre, old.#scale);
  }

  /** Pans if the point is near the edge or out of sight. @param {Point} point @param {number} milliseconds */
  follow(point, milliseconds) {
    [this.#followed, this.#strayed] = [point, false];
    if (!this.#width) return;
    const [from, scale] = [this.#centre, this.#scale];
    this.#stop();
    const inSight = [this.#width, this.#height].every(
      (size, axis) => Math.abs(point[axis] - from[axis]) * scale < size * 0.36,
    );
    const to = this.#confined(point, scale);
    if (inSight || (to[0] === from[0] && to[1] === from[1])) return;
    this.#stop = animate(milliseconds, (share) => this.#show(between(from, to, share), scale));
  }

  /** @param {number} factor @param {Point} [fixed] the point that stays where it is */
  zoom(factor, fixed = this.#centre) {
    const scale = clamp(this.#scale * factor, this.#whole(), CLOSEST);
    [this.#zoomedByHand, this.#strayed] = [true, true];
    this.#stop();
    this.#show(between(fixed, this.#centre, this.#scale / scale), scale);
  }

  /** @param {string} how "in", "out" or "fit" */
  press(how) {
    const [x, y] = this.#followed ?? this.#centre;
    const { x: left, y: top, width, height } = this.#svg.viewBox.baseVal;
    const seen = x > left && x < left + width && y > top && y < top + height;
    this.zoom({ in: 1.4, out: 1 / 1.4 }[how] ?? 0, seen ? [x, y] : this.#centre);
  }

  /** @param {number} right @param {number} down in screen pixels */
  pan(right, down) {
    const [x, y] = this.#centre;
    this.#strayed = true;
    this.#stop();
    this.#show([x + right / this.#scale, y + down / this.#scale], this.#scale);
  }

  /** What is under a pointer. @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const toPicture = this.#svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return [x, y];
  }

  get #isStrip() {
    return this.#svg.closest(".deck, .wide") !== null;
  }

  get #isSmall() {
    return Math.max(this.#box.width, this.#box.height) <= SMALL;
  }

  #whole() {
    const largest = LARGEST_WHOLE * Math.max(innerWidth / 1280, 1);
    const height = Math.max(this.#height - this.#room, 1);
    return Math.min(this.#width / this.#box.width, height / this.#box.height, largest);
  }

  /** @param {number} width @param {number} height */
  #resize(width, height) {
    if (width === this.#width && height === this.#height) return;
    [this.#width, this.#height] = [width, height];
    if (!width) return;
    const [whole, box] = [this.#whole(), this.#box];
    // A strip fills its height, and nothing is cut off if there is no walker to follow.
    const strip = this.#isStrip;
    const close = strip ? Math.min(height / box.height, 1) : LEGIBLE;
    const small = !strip && this.#isSmall;
    const fits = whole >= SMALLEST_WHOLE || small || !(this.#followed || strip);
    const scale = this.#zoomedByHand ? this.#scale : fits ? whole : close;
    const centre = this.#strayed ? this.#centre : (this.#followed ?? [box.x, box.y]);
    this.#stop();
    this.#show(centre, Math.max(scale, whole));
  }

  /** The nearest centre that leaves no needless blank. @param {Point} centre @param {number} scale */
  #confined([x, y], scale) {
    /** @param {number} at @param {number} start @param {number} length @param {number} seen */
    const within = (at, start, length, seen) =>
      seen >= length ? start + length / 2 : clamp(at, start + seen / 2, start + length - seen / 2);
    const box = this.#box;
    return /** @type {Point} */ ([
      within(x, box.x, box.width, this.#width / scale),
      within(y, box.y, box.height + this.#room / scale, this.#height / scale),
    ]);
  }

  /** @param {Point} centre @param {number} scale */
  #show(centre, scale) {
    if (!this.#width || !this.#height) return;
    const [x, y] = this.#confined(centre, scale);
    const [width, height] = [this.#width / scale, this.#height / scale];
    if (scale !== this.#scale) {
      const growth = `${Math.max(TOKENS / scale, 1)}`;
      for (const token of this.#tokens) token.style.setProperty("--growth", growth);
    }
    [this.#centre, this.#scale] = [[x, y], scale];
    this.#svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.#culler.show(this.#svg.viewBox.baseVal);
    this.#svg.classList.toggle("pans", scale > this.#whole() * 1.001);
  }

  #listen() {
    const svg = this.#svg;
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
      this.#travelled = 0;
    });
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    svg.addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    svg.addEventListener("click", (event) => {
      if (event.detail && this.#travelled > DRAG) event.stopImmediatePropagation();
    });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const page = document.documentElement;
    const scrolls = page.scrollHeight > page.clientHeight || window.parent !== window;
    if (scrolls && !event.ctrlKey) return;
    event.preventDefault();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) this.pan(event.deltaX, 0);
    else this.zoom(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), this.pointAt(event));
  }

  /** One pointer pans, and two pinch. @param {PointerEvent} event */
  #drag(event) {
    const old = this.#pointers.get(event.pointerId);
    if (!old || !event.buttons || event.defaultPrevented) return;
    /** @type {Point} */ const now = [event.clientX, event.clientY];
    const other = [...this.#pointers.values()].find((point) => point !== old);
    this.#pointers.set(event.pointerId, now);
    this.#travelled += distance(old, now);
    if (this.#travelled <= DRAG) return;
    this.#svg.setPointerCapture(event.pointerId);
    if (other) this.zoom(distance(now, other) / (distance(old, other) || 1), this.pointAt(event));
    else this.pan(old[0] - now[0], old[1] - now[1]);
  }
}
