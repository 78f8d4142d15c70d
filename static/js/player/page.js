/** The player's page. The rules are on the server: this sends moves and paints frames. */

import { bindCopying, bindKeys, on } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { bindMaking } from "../editor/making.js";
import { Refusal, report } from "../server.js";
import { bindSharing } from "../share/share.js";
import { bindPicking } from "./picking.js";
import { bindPresenting } from "./presenting.js";
import { Session } from "./session.js";

document.documentElement.classList.add("scripts");
export const session = new Session();
export const editor = new Editor(session);
bindMaking(editor);
bindKeys();
bindCopying();
bindPicking(session);
bindPresenting();
bindSharing(async () => {
  session.controls.pause();
  const { id, step, steps } = await shownWalk();
  return { draft: { walk: id }, step: BigInt(step), last: BigInt(steps) };
});

/** While the text is faulty, the views show an earlier puzzle, which is not the one meant. */
async function shownWalk() {
  if (!document.querySelector("#report .fault")) return session.walker.stored();
  throw new Refusal("Your text has a fault. Mend it first, or choose an example.", 400);
}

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
