/** The player's page. The rules are on the server: this sends moves and paints frames. */

import { bindCopying, bindKeys, on } from "./dom.js";
import { Editor } from "./editor.js";
import { bindMaking } from "./making.js";
import { bindPicking } from "./picking.js";
import { bindPresenting } from "./presenting.js";
import { report } from "./server.js";
import { Session } from "./session.js";
import { bindSharing } from "./share.js";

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
  const { id, step, steps } = await session.walker.stored();
  return { draft: { walk: id }, step: BigInt(step), last: BigInt(steps) };
});

on("click", "[data-lesson]", async (button, event) => {
  event.preventDefault();
  const walk = await session.walker.stored().catch(report);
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
