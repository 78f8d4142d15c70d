/** The way that is chosen in the Share dialog, with its options. */

import { find, write } from "../dom.js";

const OF_THE_STORY = ["way", "title", "first", "last", "views", "opening"];

/**
 * Says what the chosen way gives, and shows only its fields.
 * @param {HTMLFormElement} form
 * @param {boolean} unwalked whether there is no move to film, so that a lesson stands in
 */
export function chosenWay(form, unwalked) {
  const { value: name, dataset } = find("[name=way]:checked", HTMLInputElement, form);
  const { kind = "", use = "", action = "", takes: fields = "", instead = "" } = dataset;
  const lesson = unwalked ? instead : "";
  const takes = new Set((lesson ? fields.replace("steps", "lesson") : fields).split(" "));
  write(find("#way-use", HTMLElement), use);
  write(find("#deliver", HTMLElement), action);
  for (const field of form.querySelectorAll("[data-field]")) {
    const unused = !takes.has(field.getAttribute("data-field") ?? "");
    field.toggleAttribute("hidden", unused);
    for (const input of field.querySelectorAll("input, select")) {
      input.toggleAttribute("disabled", unused);
    }
  }
  const query = new URLSearchParams(dataset.query);
  for (const [option, value] of new FormData(form)) {
    if (value && !OF_THE_STORY.includes(option)) query.set(option, `${value}`);
  }
  return { name, kind, at: `/_/drafts/${kind}`, lesson, takes, query };
}

/** @typedef {ReturnType<typeof chosenWay>} Way */
