/** A view's zoom buttons, and the keys that work inside it. */

import { buttonFor, figureOf } from "../keys.js";
import { along, pointsOf } from "./geometry.js";
import { bindGestures } from "./gestures.js";

/** @typedef {import("./view.js").View} View */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {View} view */
export function steer(view) {
  view.svg.addEventListener("keydown", (event) => key(view, event));
  bindGestures(view);
  for (const button of figureOf(view.svg).querySelectorAll(
    `[data-zoom][data-for=${view.svg.dataset.view}]`,
  )) {
    button.addEventListener("click", () =>
      view.camera.press(button.getAttribute("data-zoom") ?? ""),
    );
  }
}

/** @param {View} view @param {KeyboardEvent} event */
function key(view, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  const zoom = { "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key];
  if (zoom) view.camera.press(zoom);
  else if (arrow && event.shiftKey) view.camera.pan(arrow[0] * 60, arrow[1] * 60);
  else if (arrow && !buttonFor(event.key, view.svg)) focusNext(view, arrow);
  else if ((event.key === "Enter" || event.key === " ") && event.target !== view.svg) {
    event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else return;
  event.preventDefault();
}

/** Moves the focus among a view's parts, by rows if they form a grid. @param {View} view @param {Point} arrow */
function focusNext(view, [right, down]) {
  const parts = view.stops;
  const grid = view.svg.querySelector("[data-columns]");
  const columns = Number(grid?.getAttribute("data-columns") ?? 1);
  const at = parts.findIndex((part) => part.matches(":focus"));
  const last = parts.findIndex((part) => part.matches("[data-mark~=last]"));
  const next = parts.at(at < 0 ? Math.max(last, 0) : (at + right + down * columns) % parts.length);
  if (!(next instanceof SVGElement)) return;
  view.camera.follow(along(pointsOf(next), 0.5) ?? [0, 0], 0); // At once: a hidden part takes no focus.
  view.ready(next).focus({ preventScroll: true });
}
