/** The page of Lights Out: the player, and drawing a board one light at a time. */

import { on } from "../../dom.js";
import { modes, session } from "../../player/page.js";

/** @param {string} move the press of the light's own switch */
async function toggle(move) {
  const light = () => document.querySelector(`[data-view=board] [data-move="${move}"]`);
  const focused = light() === document.activeElement;
  const [row, column] = move.split(",").map(Number);
  await session.change("/_/lights/edit", { row, column });
  const again = light();
  if (focused && again instanceof SVGElement) again.focus();
}

on("click", "#edit", () => {
  modes.toggle({
    name: "editing",
    button: "#edit",
    prompt: () => "Click a light to switch it alone. Press Draw again to play.",
    endsOn: ["step"],
    choose: toggle,
  });
});
