/** An embed that plays by itself. */

import { prefersReducedMotion, sleep } from "../dom.js";

const [FIRST_LOOK, LAST_LOOK] = [2000, 4000]; // Milliseconds.

/**
 * Plays round and round from when it comes into sight, until the reader takes a hand.
 * @param {import("./player.js").Player} player
 */
export async function playByItself(player) {
  if (prefersReducedMotion()) return;
  const taken = new AbortController();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => taken.abort());
  await new Promise((seen) => {
    const sight = new IntersectionObserver((all) => all.at(-1)?.isIntersecting && seen(true), {
      threshold: 0.3,
    });
    sight.observe(document.body);
  });
  await sleep(FIRST_LOOK);
  while (!taken.signal.aborted && player.position.last) {
    await player.play(player.position.step === player.position.last ? "restart" : "redo");
    await sleep(LAST_LOOK);
  }
}
