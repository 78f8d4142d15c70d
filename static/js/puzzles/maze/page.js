/** The maze's page: the player, what Flatten plays, and the editing of walls in the 2D view. */

import { find } from "../../dom.js";
import { editor, player, session } from "../../player/page.js";
import { playFlattening } from "./flattening.js";
import { bindTracing } from "./tracing/tracing.js";
import { bindWalls } from "./walls.js";

const WELCOMED = "warpmaze-welcomed";

/** Whether this browser is here for the first time. One that cannot remember is never told so. */
function isNewcomer() {
  try {
    const known = localStorage.getItem(WELCOMED);
    localStorage.setItem(WELCOMED, "1");
    return !known;
  } catch {
    return false;
  }
}

/** The example flattens itself once, as soon as its tab is in sight. */
function welcome() {
  if (document.hidden) document.addEventListener("visibilitychange", welcome, { once: true });
  else if (!session.steps.walk && isNewcomer()) playFlattening(player);
}

const shape = find("[form=random][name=shape]", HTMLSelectElement);

/** Each shape has its own sizes, and only a square maze can have straight walls. */
function suitShape() {
  const { least = "", most = "" } = find(":checked", HTMLOptionElement, shape).dataset;
  for (const name of ["width", "height"]) {
    const side = find(`[form=random][name=${name}]`, HTMLInputElement);
    [side.min, side.max] = [least, most];
    if (side.validity.rangeUnderflow) side.value = least;
    if (side.validity.rangeOverflow) side.value = most;
  }
  const texture = find("[form=random][name=algorithm]", HTMLSelectElement);
  const straight = find("[value=division]", HTMLOptionElement, texture);
  straight.disabled = shape.value !== "square";
  if (straight.disabled && straight.selected) texture.selectedIndex = 0;
}

welcome();
bindTracing(session, editor);
editor.addEventListener("submitted", () => playFlattening(player));
bindWalls();
// Before the change reaches the form, which then asks for a maze.
shape.addEventListener("change", suitShape);
session.addEventListener("arrived", suitShape);
suitShape();
