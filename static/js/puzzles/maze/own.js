/** The page in which a person pastes their own search. Its view shows the nodes' names. */

import { boot, find, on } from "../../dom.js";
import { bindDropping, upload } from "../../editor/files.js";
import { bindMaximising } from "../../maximising.js";
import { steer } from "../../view/steering.js";
import { View } from "../../view/view.js";

const view = new View(find(".view", SVGSVGElement));
view.paint(boot(), 0);
steer(view);
bindMaximising();

const field = find("#text", HTMLTextAreaElement);

/** As if it were typed, so that Undo brings back what was there. @param {string} [text] */
async function fill(text) {
  if (text === undefined) return;
  field.focus();
  field.select();
  document.execCommand("insertText", false, text);
}

on("click", "[data-sample]", ({ dataset }) => fill(dataset.sample));
bindDropping(async (file) => fill((await upload(file)).text), fill);
