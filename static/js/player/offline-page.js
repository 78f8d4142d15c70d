/** The offline file. Besides playing its story, it walks freely by a table that Python made. */

import { find, on } from "../dom.js";
import { Projector, reelBoot } from "./projector.js";

const { table, ...story } = reelBoot();
const projector = new Projector(story);
/** @type {Frame | undefined} what is shown during a free walk */ let roaming;

/** @param {Frame} [frame] */
function roam(frame) {
  const labels = frame ? ["Back", "Forward"] : ["Previous", "Next"];
  roaming = frame;
  for (const [index, id] of ["#previous", "#next"].entries()) {
    find(`${id} span:not([aria-hidden])`, HTMLElement).textContent = labels[index];
    if (frame) find(id, HTMLElement).ariaDisabled = "false";
  }
  const button = document.querySelector("#roam");
  if (button) button.textContent = frame ? "Back to the story" : "Walk freely";
  if (frame) projector.stage.paint(frame);
}

on("click", "#roam", () => {
  if (roaming || !table) return projector.choose(projector.step);
  const { tokens = {}, marks = {} } = projector.frame;
  const caption = "Walk with Back and Forward, or with the arrow keys.";
  const here = { tokens, marks: { last: marks.last ?? [], before: marks.before ?? [] } };
  projector.pause();
  roam({ ...(tokens.walker in table.moves ? here : table.first), caption });
});

projector.addEventListener("step", () => roam());
projector.addEventListener("stride", (event) => {
  if (!roaming || !table || !(event instanceof CustomEvent)) return;
  event.preventDefault();
  const { tokens = {}, marks: old = {} } = roaming;
  const next = table.moves[tokens.walker][event.detail < 0 ? 0 : 1];
  // The table cannot know where the walker has been, so the last node is handed down here.
  const last = next.marks?.last ?? old.last;
  const before = `${last}` === `${old.last}` ? old.before : old.last;
  const marks = { ...next.marks, last: last ?? [], before: before ?? [] };
  roam({ ...next, marks, tokens: { ...tokens, ...next.tokens } });
});
