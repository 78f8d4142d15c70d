/** The buttons that make the next chosen part the walk's start or goal. */

import { on } from "../dom.js";
import { report } from "../server.js";

/** @param {import("./session.js").Session} session */
export function bindPicking(session) {
  function stop() {
    session.picker = undefined;
    document.body.classList.remove("picking");
    for (const button of document.querySelectorAll("[data-pick]")) button.ariaPressed = "false";
  }

  function cancel() {
    if (session.picker) session.stage.say(session.frame.caption);
    stop();
  }

  on("click", "[data-pick]", (button) => {
    const wasOn = button.ariaPressed === "true";
    cancel();
    if (wasOn) return;
    button.ariaPressed = "true";
    document.body.classList.add("picking");
    session.stage.say(button.dataset.ask ?? "");
    session.picker = (move) => {
      stop();
      const { start, goal } = session.frame;
      const end = button.dataset.pick ?? "";
      session.begin({ start, goal, [end]: move.replace("to:", "") }).catch(report);
    };
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  session.addEventListener("puzzle", stop);
  session.addEventListener("walk", stop);
}
