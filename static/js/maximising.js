/** One view can take the room of all. The sentence and the controls stay, so the walk goes on. */

import { on, onEscape } from "./dom.js";

/** @returns {() => void} maximises the same view again, once its card was drawn anew */
export function bindMaximising() {
  let chosen = "";

  /** @param {string} name of a view; an empty one brings all back */
  function maximise(name) {
    chosen = document.querySelector(`[data-card="${name}"]`) ? name : "";
    document.body.classList.toggle("maximising", chosen !== "");
    for (const button of document.querySelectorAll("[data-maximise]")) {
      const pressed = button.getAttribute("data-maximise") === chosen;
      button.setAttribute("aria-pressed", `${pressed}`);
      button.closest("[data-card]")?.classList.toggle("maximised", pressed);
    }
  }

  on("click", "[data-maximise]", ({ dataset: { maximise: name = "" } }) => {
    maximise(name === chosen ? "" : name);
  });
  onEscape(() => maximise(""));
  document.addEventListener("unfolded", () => maximise("")); // The card lies over the text's box.
  return () => maximise(chosen);
}
