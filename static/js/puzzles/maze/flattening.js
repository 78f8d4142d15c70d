/** What Flatten plays: the maze's threads lift out, and drop into the line. */

import { prefersReducedMotion } from "../../dom.js";
import { FLIGHT } from "../../view/motion.js";

const DURATION = 3000; // Milliseconds.

const nextFrame = () => new Promise(requestAnimationFrame);

/** Any click or key ends it, and still does its own job. @param {import("../../player/player.js").Player} player */
export async function playFlattening(player) {
  const flattening = player.stage.views.get("line")?.drawing.flattening;
  if (!flattening || prefersReducedMotion()) return;
  const { caption, marks, flights } = flattening;
  const playing = new AbortController();
  const { signal } = playing;

  function end() {
    if (!signal.aborted) player.stage.paint(player.frame, 0);
    playing.abort();
  }

  for (const type of ["pointerdown", "keydown", "paste", "drop"]) {
    addEventListener(type, end, { capture: true, signal });
  }
  for (const type of ["step", "puzzle"]) player.addEventListener(type, end, { signal });
  // The box may just have folded, and the views first fit themselves to their new room.
  await nextFrame();
  await nextFrame();
  if (signal.aborted) return;
  const frame = { ...player.frame, caption, marks: { ...player.frame.marks, ...marks }, flights };
  player.stage.paint(frame, DURATION / FLIGHT);
  setTimeout(end, DURATION);
}
