/**
 * A tab's way from page to page. It takes its followers along, and a link to a puzzle's page leads
 * to the walk that the tab last had there. The server cannot know either: it sees no tabs.
 */

import { recall, remember } from "../dom.js";
import { call, Refusal } from "../server.js";

const LED = "warpmaze-led";

/** @param {unknown} error An expired walk has nobody to lead. */
function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** @param {import("../walk/session.js").Session} session */
export function bindLeading(session) {
  const last = `warpmaze-last-${session.steps.source.puzzle}`;
  /** @type {Promise<unknown>} */ let told = Promise.resolve();

  function lead() {
    const [from, { walk }] = [recall(LED)?.id, session.steps];
    remember(last, walk?.yours ? { url: walk.url, search: location.search } : null);
    if (!walk?.yours || walk.origin?.typing || walk.id === from) return;
    remember(LED, { id: walk.id });
    if (from)
      told = told.then(() => call(`/_/walks/${from}/next`, { id: walk.id }).catch(ignoreRefusal));
  }

  /** A link to the bare page has led here. @param {{url: string, search: string} | null} left */
  async function resume(left) {
    const from = recall(LED)?.id;
    if (left) await session.visit(left.url, left.search);
    // The example is stored only if there is a class to lead to it.
    else if (from && (await call(`/_/walks/${from}/followed`).catch(ignoreRefusal))) {
      await session.steps.stored();
    }
  }

  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate") {
    // A walk that is opened by its address, as from a bookmark, is no business of the followers.
    if (!document.referrer.startsWith(`${location.origin}/`)) remember(LED, null);
    else if (!session.steps.walk) resume(location.search ? null : recall(last));
  }
  lead();
  session.addEventListener("address", lead);
  session.player.addEventListener("puzzle", lead);
  session.player.addEventListener("step", () => session.steps.sent().then(lead));
  addEventListener("pageshow", ({ persisted }) => persisted && lead());
}
