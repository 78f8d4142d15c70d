/** A step is painted before it is stored. So what a page leaves unsent, its reload sends. */

import { recall, remember } from "../dom.js";

/** @typedef {{walk: Pick<Walk, "id" | "url" | "version"> | null, moves: Move[]}} Unsent */

/**
 * Gives what the page before left of this walk, and will leave the same to the next.
 * @param {Walk | null} shown
 * @param {() => Unsent} now is asked when the page is left
 */
export function handOver(shown, now) {
  /** @type {Unsent | null} */ const left = recall("unsent");
  const [visit] = performance.getEntriesByType("navigation");
  const reloaded = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  if (reloaded && !shown && left?.walk) {
    // The first step gave the walk its address just after the reload had begun.
    location.replace(left.walk.url + location.search);
    return undefined;
  }
  remember("unsent", { walk: null, moves: [] });
  window.onpagehide = () => {
    const { walk, moves } = now();
    remember("unsent", {
      walk: walk && { id: walk.id, url: walk.url, version: walk.version },
      moves: moves.map(({ move, receipt }) => ({ move, receipt })),
    });
  };
  if (!left || !(shown ? shown.id === left.walk?.id : reloaded)) return undefined;
  return left.moves.length || (left.walk?.version ?? 0) > (shown?.version ?? 0) ? left : undefined;
}
