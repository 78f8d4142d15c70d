/** A level's page: the player with few controls, and what follows a win. */

import { boot, find, on, prefersReducedMotion, sleep, write } from "../dom.js";
import { keepUp } from "../following/polling.js";
import { buttonFor } from "../keys.js";
import { Modes } from "../player/modes.js";
import { Player } from "../player/player.js";
import { fetchText, report } from "../server.js";
import { bindSharing } from "../share/share.js";
import { ServerWalk } from "../walk/walk.js";
import { bindSwipes } from "./swipes.js";

const ARRIVAL = 600; // Milliseconds for which the winning move is left to be seen.
const SETTLING = 1000; // Milliseconds in which a tap or Enter is taken for a move too many.

const main = find(".level", HTMLElement);
const caption = find("#caption", HTMLElement);
export const steps = new ServerWalk(boot(), () => {});
export const player = new Player(main, steps);
export const modes = new Modes(player);
bindSharing(player, async () => ({ walk: (await steps.stored()).id }));
bindSwipes(main);
keepUp({ steps, player }, modes);

// What a move did is told to screen readers alone. A hint or a refusal takes the aim's place.
let { step } = player.position;
let narration = "";
player.stage.say(narration);
new MutationObserver(() => {
  const narrates = ["", narration, main.dataset.opening].includes(caption.textContent);
  main.classList.toggle("replying", !modes.current && !narrates);
}).observe(caption, { childList: true });

player.addEventListener("step", () => {
  const { frame, step: now } = player.position;
  // If the cookie was lost, the player went on with a copy, which is of no level.
  if (frame.fewest === undefined) location.replace(location.pathname);
  if (now !== step) [step, narration] = [now, frame.caption];
  write(find("#moves", HTMLElement), `${step}`);
  if (frame.solved) celebrate().catch(report);
});

/** The server has the last word on a win, and gives its stars. */
async function celebrate() {
  const seen = sleep(prefersReducedMotion() ? 0 : ARRIVAL);
  const { id, level } = await steps.stored();
  const page = document.createElement("template");
  page.innerHTML = await fetchText(`/play/${steps.source.puzzle}/${level}?walk=${id}`);
  await seen;
  const won = player.frame.solved && page.content.querySelector("#next");
  if (!won || main.matches(".solved")) return;
  history.replaceState(null, "", `?walk=${id}`); // So that a reload, or Back, shows the win.
  find("#controls", HTMLElement).replaceChildren();
  find("#outcome", HTMLElement).replaceWith(find("#outcome", HTMLElement, page.content));
  main.classList.add("solved", "just", "settling");
  player.stage.say(""); // Next is described by the verdict.
  find("#next", HTMLElement).focus();
  await sleep(SETTLING);
  main.classList.remove("settling");
}

// Next takes the focus from a move's button, on which Enter may still be held.
on("keydown", "#next", (_, event) => {
  if (event.key === "Enter" && (event.repeat || main.matches(".settling"))) event.preventDefault();
});

// Where the arrow keys press no button, they lead into the board.
document.addEventListener("keydown", ({ key, target }) => {
  const outside = target instanceof Element && !target.closest("[data-view], dialog");
  if (!key.startsWith("Arrow") || !outside || buttonFor(key, main) || player.frame.solved) return;
  const views = [...player.stage.views.values()];
  views.at(-1)?.stops[0]?.focus();
});
