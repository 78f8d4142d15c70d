/** What Flatten plays: the maze's threads lift out, and drop into the line. */

import { prefersReducedMotion } from "../../dom.js";
import { animate } from "../../view/animation.js";
import { canPull, Pull } from "../../view/pulling.js";

const DURATION = 3400; // Milliseconds,
const REST = 500; // and for the finished line to be seen beside the empty maze.

const nextFrame = () => new Promise(requestAnimationFrame);

/** Any click or key ends it, and still does its own job. @param {import("../../player/player.js").Player} player */
export async function playFlattening(player) {
  if (prefersReducedMotion()) return;
  const playing = new AbortController();
  const { signal } = playing;
  const end = () => playing.abort();

  for (const type of ["pointerdown", "keydown", "paste", "drop"]) {
    addEventListener(type, end, { capture: true, signal });
  }
  for (const type of ["step", "puzzle"]) player.addEventListener(type, end, { signal });
  // The box may just have folded, and the views first fit themselves to their new room.
  await nextFrame();
  await nextFrame();
  if (signal.aborted || !canPull(player.stage)) return end();
  const pull = new Pull(player.stage);
  const stop = animate(
    DURATION,
    (share) => pull.show(share),
    (time) => time,
  );
  player.stage.say(pull.caption);
  signal.addEventListener("abort", () => {
    stop();
    pull.end();
    player.stage.paint(player.frame, 0);
  });
  setTimeout(end, DURATION + REST);
}
