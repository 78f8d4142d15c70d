/** The offline file. It plays its story, and with a table of moves it also walks freely. */

import { boot, find, on, write } from "../dom.js";
import { fitCaptions } from "./caption.js";
import { FreeWalk } from "./free-walk.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

/** @type {TimelineBoot} */ const story = boot();
const walk = story.table && new FreeWalk(story, story.table);
const player = new Player(find("warp-maze", HTMLElement), walk ?? new Timeline(story));

fitCaptions();
on("click", "#free-walk", () => player.move(walk?.walking ? "return" : "walk"));
player.addEventListener("step", () => {
  const free = walk?.walking;
  relabel("#previous", free ? "<" : "undo", free ? "Back" : "Previous");
  relabel("#next", free ? ">" : "redo", free ? "Forward" : "Next");
  if (walk) write(find("#free-walk", HTMLElement), free ? "Back to the story" : "Walk freely");
});

/** @param {string} id @param {string} move @param {string} label */
function relabel(id, move, label) {
  find(id, HTMLElement).dataset.move = move;
  write(find(`${id} span:not([aria-hidden])`, HTMLElement), label);
}
