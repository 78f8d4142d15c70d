/**
 * A tab's way from page to page. It takes its followers along, and a link to a puzzle's page leads
 * to the walk that the tab last had there. The server cannot know either: it sees no tabs.
 */

import { recall, remember } from "../dom.js";
import { call, Refusal } from "../server.js";

const [LED, LAST] = ["warpmaze-led", "warpmaze-last-"];
/** @type {Promise<unknown>} */ let told = Promise.resolve();

/** @param {unknown} error An expired walk has nobody to lead. */
function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** @returns {string | undefined} the walk at which this tab's followers are, if it has any */
export const ledWalk = () => recall(LED)?.id;

/** Done when the server knows where they are to go. Leaving the page sooner could lose them. */
export const followersLed = () => told;

/** A tab that leads no walk takes up this one, if it is the visitor's own and no level's. @param {string} [id] */
export async function leadIfOwn(id) {
  if (!id || ledWalk()) return;
  const walk = await call(`/api/walks/${id}`).catch(ignoreRefusal);
  if (walk?.yours && !walk.level) remember(LED, { id });
}

/** They come back when a walk's page next leads them. @param {Draft} subject @param {string} step */
export function showToFollowers(subject, step) {
  const id = ledWalk();
  remember(LED, { id, away: true });
  return call(`/_/walks/${id}/showing${location.search}`, { ...subject, step }).catch(
    ignoreRefusal,
  );
}

/** Gives the address of the copy in which this tab goes on unseen. @returns {Promise<string>} */
export async function endFollowing(walk = ledWalk()) {
  const { id, url, puzzle } = await call(`/_/walks/${walk}/end`, {});
  remember(LED, { id });
  remember(LAST + puzzle, { ...recall(LAST + puzzle), url });
  return url;
}

/** @param {import("../walk/session.js").Session} session */
export function bindLeading(session) {
  const last = LAST + session.steps.source.puzzle;

  function lead() {
    const [{ id: from, away } = {}, { walk }] = [recall(LED) ?? undefined, session.steps];
    remember(last, walk?.yours ? { url: walk.url, search: location.search } : null);
    if (!walk?.yours || walk.origin?.typing || (walk.id === from && !away)) return;
    remember(LED, { id: walk.id });
    if (from)
      told = told.then(() => call(`/_/walks/${from}/next`, { id: walk.id }).catch(ignoreRefusal));
  }

  /** A link to the bare page has led here. @param {{url: string, search: string} | null} left */
  async function resume(left) {
    const from = ledWalk();
    if (left) await session.visit(left.url, left.search);
    // The example is stored only if there is a class to lead to it.
    else if (from && (await call(`/_/walks/${from}/presenter`).catch(ignoreRefusal))?.followed) {
      await session.steps.stored();
    }
  }

  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate") {
    // A walk that is opened by its address, as from a bookmark, is no business of the followers.
    const linked = document.referrer.startsWith(`${location.origin}/`);
    if (!linked && session.steps.walk?.id !== ledWalk()) remember(LED, null);
    else if (linked && !session.steps.walk) resume(location.search ? null : recall(last));
  }
  lead();
  session.addEventListener("address", lead);
  session.player.addEventListener("puzzle", lead);
  session.player.addEventListener("step", () => session.steps.sent().then(lead));
  addEventListener("pageshow", ({ persisted }) => persisted && lead());
}
