/** A page keeps up with its walk, whoever moves it: its owner elsewhere, or another tab here. */

import { boot, sleep } from "../dom.js";
import { showAlert } from "../server.js";

const PAUSE = 1000; // Milliseconds between two polls.
const TIMEOUT = 10_000;
const { root } = boot();

/** @typedef {"live" | "paused" | "cut" | "expired" | "moved"} Contact */

/**
 * @param {{steps: import("../walk/walk.js").ServerWalk, player: import("../player/player.js").Player}} page
 * @param {import("../player/modes.js").Modes} modes
 * @param {(contact: Contact, next?: string) => void} [tell] hears how each poll went, and where the owner did
 */
export async function keepUp(page, modes, tell = () => {}) {
  let [wake, moved, expired] = [() => {}, false, ""];

  function hurry() {
    moved = false;
    wake();
  }

  /** Unlike a move, a poll that fails raises no alarm. The next one makes up for it. @param {Walk} seen */
  async function poll(seen) {
    const address = `${root}/_/walks/${seen.id}/news?version=${seen.version}&step=${seen.step}`;
    const answer = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT) }).catch(() => {});
    /** @type {Walk | {next: string} | null | undefined} */
    const news = answer?.ok ? await answer.json().catch(() => {}) : undefined;
    if (page.steps.walk !== seen) return;
    if (news && "next" in news) return tell("moved", news.next);
    if (answer?.status === 404) expired = seen.id;
    tell(expired === seen.id ? "expired" : news === undefined ? "cut" : "live");
    if (news && page.steps.catchUp(news)) {
      page.player.pause();
      showAlert("");
    }
  }

  const tabs = new BroadcastChannel("warpmaze-moves"); // They need not wait for their next poll.
  tabs.onmessage = ({ data }) => data === page.steps.walk?.id && hurry();
  page.player.addEventListener("step", async () => {
    const { steps } = page;
    await steps.sent();
    if (steps.walk?.yours) tabs.postMessage(steps.walk.id);
  });
  page.player.addEventListener("move", () => {
    moved = true; // Its answer is as good as a poll's.
  });
  document.addEventListener("visibilitychange", hurry);

  for (;;) {
    /** @type {Promise<void>} */
    const woken = new Promise((resolve) => {
      wake = resolve;
    });
    const { walk } = page.steps;
    const due = walk && walk.id !== expired && !document.hidden && !moved;
    moved = false;
    // A step would call off a mode, such as choosing a goal.
    if (due && modes.current) tell("paused");
    else if (due) await poll(walk);
    await Promise.race([woken, sleep(PAUSE)]);
  }
}
