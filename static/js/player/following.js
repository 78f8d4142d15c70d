/**
 * A page keeps up with its walk, whoever moves it: its owner elsewhere, or another tab here.
 * Someone else's walk is followed until a move makes a copy, and can then be rejoined.
 */

import { boot, find, recall, remember, sleep, write } from "../dom.js";
import { showAlert } from "../server.js";

const PAUSE = 1000; // Milliseconds between two polls.
const TIMEOUT = 10_000;
const { root } = boot();
const WORDS = {
  live: "You are following this walk. A move makes you a copy.",
  paused: "Following is paused until you are done.",
  cut: "The server does not answer. Trying again…",
  expired: "This walk has expired.",
  left: "You have left the walk that you followed.",
};

export class Following {
  /** @type {keyof WORDS} */ #link = "live";
  #line = find("#following", HTMLElement);
  #rejoin = find("#rejoin", HTMLAnchorElement);
  #wake = () => {};
  #moved = false; // Since the last poll. A move's answer is as good as one.
  #session;
  #modes;

  /** @param {import("./session.js").Session} session @param {import("./modes.js").Modes} modes */
  constructor(session, modes) {
    this.#session = session;
    this.#modes = modes;
    const tabs = new BroadcastChannel("warpmaze-moves"); // They need not wait for their next poll.
    tabs.onmessage = ({ data }) => data === session.steps.walk?.id && this.#hurry();
    session.player.addEventListener("step", async () => {
      const { steps } = session;
      await steps.sent();
      if (steps.walk?.yours) tabs.postMessage(steps.walk.id);
    });
    session.player.addEventListener("move", () => {
      this.#moved = true;
    });
    session.addEventListener("address", () => this.#label("live"));
    document.addEventListener("visibilitychange", () => this.#hurry());
    this.#label("live");
    this.#run();
  }

  async #run() {
    for (let woken = sleep(PAUSE); ; ) {
      await Promise.race([woken, sleep(PAUSE)]);
      woken = new Promise((wake) => {
        this.#wake = wake;
      });
      const rests = document.hidden || this.#moved || this.#link === "expired";
      this.#moved = false;
      if (rests) continue;
      // A step would call off a mode, such as choosing a goal.
      if (this.#modes.current) this.#label("paused");
      else await this.#poll();
    }
  }

  #hurry() {
    this.#moved = false;
    this.#wake();
  }

  /** Unlike a move, a poll that fails raises no alarm. The next one makes up for it. */
  async #poll() {
    const { steps, player } = this.#session;
    const seen = steps.walk;
    if (!seen) return;
    const address = `${root}/_/walks/${seen.id}/news?version=${seen.version}&step=${seen.step}`;
    const answer = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT) }).catch(() => {});
    /** @type {Walk | null | undefined} */
    const news = answer?.ok ? await answer.json().catch(() => {}) : undefined;
    if (this.#session.steps.walk !== seen) return;
    this.#label(answer?.status === 404 ? "expired" : news === undefined ? "cut" : "live");
    if (news && steps.catchUp(news)) {
      player.pause();
      showAlert("");
    }
  }

  /** @param {keyof WORDS} link */
  #label(link) {
    const { walk, source } = this.#session.steps;
    const [key, follows] = [`warpmaze-followed-${source.puzzle}`, walk && !walk.yours];
    if (follows) remember(key, link === "expired" ? {} : { url: walk.url });
    const left = follows ? undefined : recall(key)?.url;
    const state = follows ? link : "left";
    this.#link = link;
    this.#line.hidden = !follows && !left;
    this.#line.dataset.state = state;
    write(find("span", HTMLElement, this.#line), WORDS[state]);
    this.#rejoin.hidden = !left;
    if (left) this.#rejoin.href = left + location.search;
  }
}
