/** A swipe anywhere presses the button of that arrow key, if there is one. */

import { buttonFor } from "../keys.js";
import { SWIPE } from "../view/gestures.js";

// The line has swipes of its own, and a zoomed view pans.
const TAKEN = "[data-view=line], .zoomed, button";

/** @param {HTMLElement} area */
export function bindSwipes(area) {
  /** @type {PointerEvent | undefined} */ let down;
  area.addEventListener("pointerdown", (event) => {
    const taken = event.target instanceof Element && event.target.closest(TAKEN);
    down = event.isPrimary && event.pointerType !== "mouse" && !taken ? event : undefined;
  });
  area.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!down) return;
    const [across, along] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.abs(across) < Math.max(SWIPE, Math.abs(along))) return;
    buttonFor(across > 0 ? "ArrowRight" : "ArrowLeft", area)?.click();
  });
}
