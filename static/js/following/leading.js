/** When a tab goes from one walk of its own to another, it takes the followers along. */

import { recall, remember } from "../dom.js";
import { call, Refusal } from "../server.js";

const KEY = "warpmaze-led";

/** @param {import("../walk/session.js").Session} session */
export function bindLeading(session) {
  let { steps } = session;
  /** @type {Promise<unknown>} */ let told = Promise.resolve();

  function lead() {
    const [before, from, { walk }] = [steps, recall(KEY)?.id, session.steps];
    if (!walk?.yours || walk.id === from) return;
    steps = session.steps;
    remember(KEY, { id: walk.id });
    if (!from) return;
    told = told
      .then(() => before.sent()) // A late move would call the followers back.
      .then(() => call(`/_/walks/${from}/next`, { id: walk.id }))
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error; // An expired walk has nobody to lead.
      });
  }

  // A walk that is opened by its address, as from a bookmark, is no business of the followers.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const linked = document.referrer.startsWith(`${location.origin}/`);
  if (visit?.type === "navigate" && !linked) remember(KEY, {});
  lead();
  session.addEventListener("address", lead);
  addEventListener("pageshow", ({ persisted }) => persisted && lead());
}
