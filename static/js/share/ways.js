/** The destination that is chosen in the Share dialog, the way there, and that way's options. */

import { find } from "../dom.js";

const OF_THE_STORY = ["destination", "way", "title", "first", "last", "views", "opening"];

/**
 * Shows only the chosen destination's ways, and the chosen way's fields.
 * @param {HTMLFormElement} form
 * @param {boolean} unwalked whether there is no move to film, so that a lesson stands in
 */
export function chosenWay(form, unwalked) {
  const destination = find("[name=destination]:checked", HTMLInputElement, form).value;
  for (const label of form.querySelectorAll("label")) {
    if (label.dataset.destination) label.hidden = label.dataset.destination !== destination;
  }
  const ways = `[data-destination=${destination}] input`;
  if (!form.querySelector(`${ways}:checked`)) find(ways, HTMLInputElement, form).checked = true;
  const { value: name, dataset } = find(`${ways}:checked`, HTMLInputElement, form);
  const { kind = "", at = "", action = "", takes = "", instead = "" } = dataset;
  const lesson = unwalked ? instead : "";
  const fields = lesson ? takes.replace("steps", "lesson") : takes;
  const way = { name, kind, at, action, lesson, takes: new Set(fields.split(" ")) };
  for (const field of form.querySelectorAll("[data-field]")) {
    if (!(field instanceof HTMLElement)) continue;
    field.hidden = !way.takes.has(field.dataset.field ?? "");
    for (const input of field.querySelectorAll("input, select")) {
      input.toggleAttribute("disabled", field.hidden);
    }
  }
  const query = new URLSearchParams(dataset.query);
  for (const [option, value] of new FormData(form)) {
    if (value && !OF_THE_STORY.includes(option)) query.set(option, `${value}`);
  }
  return { ...way, query };
}

/** @typedef {ReturnType<typeof chosenWay>} Way */
