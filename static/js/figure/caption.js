/** An author's sentence can be long. Where a figure must fit its window, the type shrinks until all of it is in sight. */

import { find } from "../dom.js";

const LEAST = 11; // Pixels. A sentence that needs smaller type scrolls.
const MODEST = 0.2; // Of the window's height. A lower caption is not why a page is too tall.

/** @param {HTMLElement} root */
export function fitCaptions(root) {
  if (!root.closest(".fills")) return;
  const caption = find(".caption", HTMLElement, root);
  const page = document.documentElement;
  const overflows = () =>
    caption.scrollHeight > caption.clientHeight + 1 ||
    (page.scrollHeight > innerHeight && caption.clientHeight > innerHeight * MODEST);
  function fit() {
    caption.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(caption).fontSize);
    while (overflows() && size > LEAST) {
      size = Math.max(size - 1, LEAST);
      caption.style.fontSize = `${size}px`;
    }
  }
  const changes = new MutationObserver(fit);
  changes.observe(caption, { childList: true });
  changes.observe(root, { attributeFilter: ["class"] }); // Presenting has larger type.
  addEventListener("resize", fit);
  fit();
}
