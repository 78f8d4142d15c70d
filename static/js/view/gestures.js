/** Dragging, pinching and the wheel move a view's camera. A swipe along the line is a step. */

import { buttonFor, figureOf } from "../keys.js";
import { distance } from "./geometry.js";

const DRAG = 5; // Pixels that a pointer may slip during a click.
export const SWIPE = 36;

/** @param {import("./view.js").View} view */
export function bindGestures({ svg, camera, drawing }) {
  /** @type {Map<number, Point>} */ const pointers = new Map();
  let [travelled, startX, pinched] = [0, 0, false];
  /** @param {PointerEvent} event */
  const swipes = (event) => drawing.line && event.pointerType !== "mouse" && !camera.zoomed;

  /** One pointer pans, and two pinch. @param {PointerEvent} event */
  function drag(event) {
    const old = pointers.get(event.pointerId);
    if (!old || !event.buttons || event.defaultPrevented) return;
    /** @type {Point} */ const now = [event.clientX, event.clientY];
    const other = [...pointers.values()].find((point) => point !== old);
    pointers.set(event.pointerId, now);
    travelled += distance(old, now);
    if (travelled <= DRAG) return;
    svg.setPointerCapture(event.pointerId);
    pinched ||= !!other;
    if (other)
      camera.zoom(distance(now, other) / (distance(old, other) || 1), camera.pointAt(event));
    else if (!swipes(event)) camera.pan(old[0] - now[0], old[1] - now[1]);
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    const page = document.documentElement;
    const scrolls = page.scrollHeight > page.clientHeight || window.parent !== window;
    // Without a Fit button, as in a level, a stray turn would leave the picture cropped.
    const fits = figureOf(svg).querySelector(`[data-zoom=fit][data-for=${svg.dataset.view}]`);
    if ((scrolls || !fits) && !event.ctrlKey) return;
    event.preventDefault();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(event.deltaX, 0);
    else camera.zoom(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), camera.pointAt(event));
  }

  svg.addEventListener("wheel", wheel, { passive: false });
  svg.addEventListener("pointermove", drag);
  svg.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    if (event.isPrimary) [travelled, startX, pinched] = [0, event.clientX, false];
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
  });
  svg.addEventListener("pointerup", (event) => {
    const across = event.clientX - startX;
    if (!pointers.delete(event.pointerId) || pinched || !swipes(event)) return;
    if (Math.abs(across) >= SWIPE) buttonFor(across > 0 ? "ArrowRight" : "ArrowLeft", svg)?.click();
  });
  svg.addEventListener("click", (event) => {
    if (event.detail && travelled > DRAG) event.stopImmediatePropagation();
  });
}
