/** Links in prose that point into a figure: `#node=E` lights that node, and `#step=9` goes there. */

import { prefersReducedMotion, targetOf } from "../dom.js";
import { WarpMaze } from "./element.js";

const LINKS = 'a[href^="#node="], a[href^="#step="]';

/** The next figure or, if none follows, the last. @param {Element} link */
function elementOf(link) {
  const all = [...document.querySelectorAll("warp-maze, [data-mistake]")];
  const follows = (/** @type {Element} */ each) =>
    link.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING;
  const found = all.find(follows) ?? all.at(-1);
  return found instanceof WarpMaze ? found : undefined;
}

/** @param {Element | null | undefined} words in a link, or anywhere else */
function pointed(words) {
  const link = words?.closest(LINKS);
  const element = link && elementOf(link);
  const [, kind, target = ""] = link?.getAttribute("href")?.match(/^#(\w+)=(.*)/) ?? [];
  return (
    element?.figure && { element, figure: element.figure, kind, target: decodeURIComponent(target) }
  );
}

/** Underlines the words for a thread in that thread's colour. */
export function colourProse() {
  for (const link of document.querySelectorAll("a")) {
    const { figure, kind, target = "" } = pointed(link) ?? {};
    if (figure && kind === "node") link.style.setProperty("--thread", figure.colourOf(target));
  }
}

export function bindProse() {
  colourProse();
  for (const type of ["pointerover", "focusin", "pointerout", "focusout"]) {
    document.addEventListener(type, (event) => {
      const { figure, kind, target } = pointed(targetOf(event)) ?? {};
      // A finger leaves as it taps, so its light stays until the focus goes.
      const stays = type === "pointerout" && targetOf(event)?.closest(LINKS)?.matches(":focus");
      if (kind === "node" && !stays) figure?.light(type.endsWith("out") ? "" : target);
    });
  }
  document.addEventListener("click", (event) => {
    const found = pointed(targetOf(event));
    if (!found) return;
    event.preventDefault();
    if (found.kind === "node") found.figure.light(found.target);
    else found.figure.goTo(found.target);
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    found.element.scrollIntoView({ block: "nearest", behavior });
  });
}
