/** One view can take the room of all. The sentence and the controls stay, so the walk goes on. */

import { on, onEscape } from "./dom.js";

/** @param {HTMLElement} [root] @returns {() => void} maximises the same view again, once its card was drawn anew */
export function bindMaximising(root = document.body) {
  let chosen = "";

  /** @param {string} name of a view; an empty one brings all back */
  function maximise(name) {
    chosen = root.querySelector(`[data-card="${name}"]`) ? name : "";
    root.classList.toggle("maximising", chosen !== "");
    for (const button of root.querySelectorAll("[data-maximise]")) {
      const pressed = button.getAttribute("data-maximise") === chosen;
      button.setAttribute("aria-pressed", `${pressed}`);
    }
    for (const card of root.querySelectorAll("[data-card]")) {
      card.classList.toggle("maximised", card.getAttribute("data-card") === chosen);
    }
  }

  on(
    "click",
    "[data-maximise]",
    ({ dataset: { maximise: name = "" } }) => {
      maximise(name === chosen ? "" : name);
    },
    root,
  );
  onEscape(root, () => maximise(""));
  // The card lies over the text's box, which only a puzzle's own page has.
  if (document.querySelector("textarea#text"))
    document.addEventListener("unfolded", () => maximise(""));
  return () => maximise(chosen);
}
