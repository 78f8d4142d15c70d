/** A figure that plays by itself, round and round, while it is in sight. */

import { clamp, onPage, prefersReducedMotion, sleep } from "../dom.js";
import { isOnlyFigure } from "../keys.js";

const [FIRST_LOOK, LAST_LOOK] = [2000, 4000]; // Milliseconds.
const PULL = 5000;

/** It ends for good when the reader takes a hand. @param {import("./figure.js").Figure} figure */
export function playByItself(figure) {
  if (prefersReducedMotion()) return;
  let run = new AbortController();
  const sight = new IntersectionObserver(
    (seen) => {
      run.abort();
      figure.player.pause();
      run = new AbortController();
      if (seen.at(-1)?.isIntersecting) loop(figure, run.signal);
    },
    { threshold: 0.3 },
  );
  function end() {
    sight.disconnect();
    run.abort();
  }
  sight.observe(figure.root);
  for (const type of ["pointerdown", "focusin"]) figure.root.addEventListener(type, end);
  onPage(figure.root, "keydown", () => isOnlyFigure() && end());
}

/** @param {import("./figure.js").Figure} figure @param {AbortSignal} signal */
async function loop(figure, signal) {
  const { player } = figure;
  await sleep(figure.mode === "slider" ? FIRST_LOOK / 2 : FIRST_LOOK);
  while (!signal.aborted && figure.mode === "slider") {
    await slide(figure, figure.pulled < 1 ? 1 : -1, signal);
    await sleep(LAST_LOOK / 2);
  }
  while (!signal.aborted && figure.mode !== "play" && player.position.last) {
    await player.play(player.position.step === player.position.last ? "restart" : "redo");
    await sleep(LAST_LOOK);
  }
}

/** @param {import("./figure.js").Figure} figure @param {number} way @param {AbortSignal} signal */
async function slide(figure, way, signal) {
  const end = Math.max(way, 0);
  for (let then = performance.now(); figure.pulled !== end; ) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return;
    const now = performance.now();
    figure.pulled = clamp(figure.pulled + (way * Math.min(now - then, 100)) / PULL, 0, 1);
    then = now;
  }
}
