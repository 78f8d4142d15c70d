/** A puzzle's page. The rules are on the server: this sends moves and paints frames. */

import { bindCopying, on } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { bindMaking } from "../editor/making.js";
import { Refusal, report } from "../server.js";
import { bindSharing } from "../share/share.js";
import { Modes } from "./modes.js";
import { Session } from "./session.js";

export const session = new Session();
export const player = session.player;
export const modes = new Modes(player);
export const editor = new Editor(session);
bindMaking(editor);
bindCopying();
bindSharing(player, async () => ({ walk: (await shownWalk()).id }));

/** While the text is faulty, the views show an earlier puzzle, which is not the one meant. */
async function shownWalk() {
  if (!document.querySelector("#report .fault")) return session.steps.stored();
  throw new Refusal("Your text has a fault. Mend it first, or choose an example.", 400);
}

// The next chosen part becomes the walk's start or goal.
on("click", "[data-pick]", ({ dataset: { pick = "", ask = "" } }) => {
  modes.toggle({
    name: "picking",
    button: `[data-pick=${pick}]`,
    prompt: () => ask,
    endsOn: ["step", "puzzle"],
    choose(move) {
      const { start, goal } = player.frame;
      modes.leave();
      session.begin({ start, goal, [pick]: move.replace("to:", "") }).catch(report);
    },
  });
});

on("click", "[data-lesson]", async (button, event) => {
  event.preventDefault();
  const walk = await shownWalk().catch(report);
  if (walk) location.assign(`${walk.url}/lessons/${button.dataset.lesson}${location.search}`);
});

on("click", "[data-layout]", async (link, event) => {
  event.preventDefault();
  const { search } = new URL(link.getAttribute("href") ?? "", location.href);
  history.replaceState(null, "", search);
  await session.redraw().catch(report);
  const again = document.querySelector(`[data-layout][href$="${search}"]`);
  if (again instanceof HTMLElement) again.focus();
});
