/** The checker's page. Its views pan and zoom, and open on the difference. */

import { bindCopying, find, on } from "../../dom.js";
import { pointAtFault } from "../../editor/fault.js";
import { bindMaximising } from "../../maximising.js";
import { steer } from "../../view/steering.js";
import { View } from "../../view/view.js";

for (const holder of document.querySelectorAll("[data-frame]")) {
  const view = new View(find(".view", SVGSVGElement, holder));
  view.paint(JSON.parse(holder.getAttribute("data-frame") ?? ""), 0);
  steer(view);
}
bindMaximising();
bindCopying();

const form = find("#source", HTMLFormElement);
const maze = find("#text", HTMLTextAreaElement);
addEventListener("load", () => setTimeout(pointAtFault, 0, maze)); // After the jump to #verdict.
on("click", ".fault", () => pointAtFault(maze));

// A paste replaces an untouched example, unless a part of it was selected to be replaced.
on("paste", "textarea", (field) => {
  if (!(field instanceof HTMLTextAreaElement) || field.value !== field.defaultValue) return;
  const isExample = form.dataset.examples?.split(" ").includes(field.name);
  if (isExample && field.selectionStart === field.selectionEnd) field.select();
});

/** A verdict is only about the texts that were checked. */
function showVerdict() {
  const fields = [...form.elements];
  const changed = fields.some(
    (field) => "defaultValue" in field && "value" in field && field.value !== field.defaultValue,
  );
  const parts = document.querySelectorAll("[data-verdict]");
  for (const part of parts) part.toggleAttribute("hidden", changed);
  find("#changed", HTMLElement).hidden = !(changed && parts.length);
}

on("input", "#source", showVerdict);
addEventListener("pageshow", () => setTimeout(showVerdict)); // Back restores what was typed last.
// Choices about how to read a text do not carry over to one that replaces it.
on("beforeinput", "#text", (text) => {
  if (!(text instanceof HTMLTextAreaElement)) return;
  if (text.selectionEnd - text.selectionStart < text.value.length) return;
  for (const field of document.querySelectorAll("input")) {
    if ("reading" in field.dataset) field.value = "";
  }
});
