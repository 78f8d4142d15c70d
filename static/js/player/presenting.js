/** The presenter view: the whole screen, large type, and nothing but the puzzle. */

import { find, on, onEscape } from "../dom.js";

/** @param {boolean} presenting */
export function present(presenting) {
  document.body.classList.toggle("presenting", presenting);
  // Where a page may not fill the screen, it still fills its window.
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  // Off the button, so that Space does not press it again.
  if (presenting) find("#caption", HTMLElement).focus();
  for (const button of document.querySelectorAll("[data-present]")) {
    button.textContent = presenting ? "Leave" : "Present";
  }
}

export function bindPresenting() {
  on("click", "[data-present]", () => present(!document.body.classList.contains("presenting")));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  onEscape(() => present(false));
}
