/** A page keeps up with its walk, whoever moves it: its owner elsewhere, or another tab here. */

import { boot, sleep } from "../dom.js";
import { showAlert } from "../server.js";

export const PAUSE = 1000; // Milliseconds between two polls.
const TIMEOUT = 10_000;
const { root } = boot();

/** @typedef {"live" | "paused" | "cut" | "expired" | "moved"} Contact */
/** @typedef {{next: string, walk?: string}} Onward where the owner is; a lesson or a story comes with their walk */

/**
 * Unlike a move, a poll that fails raises no alarm, and gives nothing. The next one makes up for it.
 * @param {string} walk @param {string} question
 * @returns {Promise<Walk | Onward | {followed: boolean} | {ended: true} | "expired" | null | undefined>}
 */
export async function ask(walk, question) {
  const signal = AbortSignal.timeout(TIMEOUT);
  const answer = await fetch(`${root}/_/walks/${walk}/${question}`, { signal }).catch(() => {});
  if (answer?.status === 404) return "expired";
  return answer?.ok ? answer.json().catch(() => {}) : undefined;
}

/**
 * @param {{steps: import("../walk/walk.js").ServerWalk, player: import("../player/player.js").Player}} page
 * @param {import("../player/modes.js").Modes} modes
 * @param {(contact: Contact, onward?: Onward) => void} [tell] hears how each poll went, and where the owner did
 */
export async function keepUp(page, modes, tell = () => {}) {
  let [wake, moved, expired] = [() => {}, false, ""];

  function hurry() {
    moved = false;
    wake();
  }

  /** @param {Walk} seen */
  async function poll(seen) {
    const { id, version, step, followed = false } = seen;
    const news = await ask(id, `news?version=${version}&step=${step}&followed=${followed}`);
    if (page.steps.walk !== seen) return;
    if (news === "expired") {
      expired = id;
      return tell("expired");
    }
    if (news && "next" in news) return tell("moved", news);
    if (news && "frame" in news) {
      if (page.steps.catchUp(news)) {
        page.player.pause();
        showAlert("");
      }
    } else Object.assign(seen, news);
    tell(news === undefined ? "cut" : "live");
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
    const due = walk && !walk.ended && walk.id !== expired && !document.hidden && !moved;
    moved = false;
    // A step would call off a mode, such as choosing a goal.
    if (due && modes.current) tell("paused");
    else if (due) await poll(walk);
    await Promise.race([woken, sleep(PAUSE)]);
  }
}
