/** The box that holds the form. It folds away, to give its room to the views. */

import { find, on } from "../dom.js";

const button = () => find("#fold", HTMLElement);
const isOpen = () =>
  find("#source", HTMLElement).offsetWidth > 0 && !document.querySelector(".maximised");

/** @param {string} state "open", "folded" or "roomy", as in templates/pages/player.html */
export function setBox(state) {
  document.body.dataset.box = state;
  labelBox();
  if (state === "open") document.dispatchEvent(new Event("unfolded"));
}

/** Folds it or leaves it open, as a reload of this puzzle would. */
export const settleBox = () => setBox(button().dataset.usual ?? "open");

export const labelBox = () => button().setAttribute("aria-expanded", `${isOpen()}`);

export function bindBox() {
  on("click", "#fold", () => setBox(isOpen() ? "folded" : "open"));
  addEventListener("resize", labelBox);
  labelBox();
}
