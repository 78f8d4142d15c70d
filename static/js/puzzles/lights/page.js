/** The page of Lights Out: the player, and drawing a board one light at a time. */

import { on } from "../../dom.js";
import { editor, modes, session } from "../../player/page.js";
import { report } from "../../server.js";

/** Writes the board as it is shown, but for one light, into the form. @param {string} move */
async function toggle(move) {
  const selector = `[data-view=board] [data-move="${move}"]`;
  const chosen = document.querySelector(selector);
  const focused = chosen === document.activeElement;
  // Marked at once, so that the next click counts this one even if the server has not answered.
  chosen?.setAttribute("data-mark", chosen.matches("[data-mark~=on]") ? "" : "on");
  let text = "";
  for (const light of document.querySelectorAll("[data-view=board] [data-move]")) {
    if (text && light.matches('[data-move$=",0"]')) text += "\n";
    text += light.matches("[data-mark~=on]") ? "1" : "0";
  }
  const { puzzle, torus } = session.steps.source;
  await editor.replace({ puzzle, text: `${text}\n`, torus }, "edited");
  const again = document.querySelector(selector);
  if (focused && again instanceof SVGElement) again.focus();
}

on("click", "#edit", () => {
  modes.toggle({
    name: "editing",
    button: "#edit",
    prompt: () => "Click a light to switch it alone. Press Draw again to play.",
    endsOn: ["step"],
    choose: (move) => toggle(move).catch(report),
  });
});
