/** Runs motion on the browser's frames. */

import { prefersReducedMotion } from "../dom.js";
import { ease } from "./motion.js";

let skippedUntil = 0;

/** Holds all motion for a moment, to be ready for an answer. @param {number} milliseconds */
export function skipFrames(milliseconds) {
  skippedUntil = performance.now() + milliseconds;
}

/**
 * Calls `draw` on each frame with a share that eases from 0 to 1.
 * @param {number} milliseconds
 * @param {(share: number) => void} draw
 * @param {(time: number) => number} [easing]
 * @returns {() => void} stops it where it is
 */
export function animate(milliseconds, draw, easing = ease) {
  if (prefersReducedMotion() || milliseconds <= 0) {
    draw(1);
    return () => {};
  }
  let start = Infinity;
  let request = requestAnimationFrame(function tick(now) {
    // Nothing has moved by the first frame, which is left free to paint the new marks quickly.
    const skipped = now < start || performance.now() < skippedUntil;
    start = Math.min(start, now);
    const time = Math.min((now - start) / milliseconds, 1);
    if (!skipped) draw(easing(time));
    if (skipped || time < 1) request = requestAnimationFrame(tick);
  });
  return () => cancelAnimationFrame(request);
}
