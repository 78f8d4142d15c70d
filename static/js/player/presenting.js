/** The presenter view: the whole screen, large type, and nothing but the figure. */

import { find, on, onEscape, onPage } from "../dom.js";

/** @param {HTMLElement} root @param {boolean} presenting */
export function present(root, presenting) {
  if (root.matches(".presenting") === presenting) return;
  root.classList.toggle("presenting", presenting);
  // Where a page may not fill the screen, it still fills its window.
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  // Off the button, so that Space does not press it again.
  if (presenting) find(".caption", HTMLElement, root).focus();
  for (const button of root.querySelectorAll("[data-present]")) {
    button.textContent = presenting ? "Leave" : "Present";
  }
}

/** A page that the figure fills may have the button in its header. @param {HTMLElement} root */
export function bindPresenting(root) {
  const toggle = () => present(root, !root.matches(".presenting"));
  on("click", "[data-present]", toggle, root.closest(".fills") ?? root);
  onPage(root, "fullscreenchange", () => document.fullscreenElement || present(root, false));
  onEscape(root, () => present(root, false));
}
