/** The page in which a person pastes their own search. Its view shows the nodes' names. */

import { boot, find, on, recall, remember } from "../../dom.js";
import { pointAtFault } from "../../editor/fault.js";
import { bindDropping, upload } from "../../editor/files.js";
import { bindMaximising } from "../../maximising.js";
import { refusal, report, request, showAlert } from "../../server.js";
import { steer } from "../../view/steering.js";
import { View } from "../../view/view.js";

const view = new View(find(".view", SVGSVGElement));
view.paint(boot(), 0);
steer(view);
bindMaximising();

const form = find(".own-search form", HTMLFormElement);
const field = find("#text", HTMLTextAreaElement);
const race = find("[name=race]", HTMLSelectElement);
let timer = 0;

// Back shows what was here. A story's link names that story after the #, and means its trace.
const kept = history.state ?? recall(location.hash.slice(1)) ?? recall(location.pathname);
if (kept) [field.value, race.value] = [kept.text, kept.race ?? ""];

function keep() {
  clearTimeout(timer);
  const typed = { text: field.value, race: race.value };
  history.replaceState(typed, "");
  remember(location.pathname, typed);
}

/** As if it were typed, so that Undo brings back what was there. @param {string} [text] */
async function fill(text) {
  if (text === undefined) return showAlert("That file is no list of visits.");
  field.focus();
  field.select();
  document.execCommand("insertText", false, text);
}

/** A refusal stays on this page, so that no faulty trace lies in the way of Back. */
async function play() {
  keep();
  const [body, headers] = [new FormData(form), { "Warpmaze-Page": "1" }];
  const answer = await request(boot().path + location.search, { method: "POST", body, headers });
  if (answer.status === 201) {
    const { url } = JSON.parse(answer.text);
    showFault();
    remember(url, {
      text: body.get("text"),
      race: race.value,
      page: location.pathname + location.search,
    });
    return location.assign(url);
  }
  const page = document.createElement("template");
  page.innerHTML = answer.text;
  const fault = page.content.querySelector(".fault");
  if (!fault) throw refusal(answer);
  showFault(fault);
  pointAtFault(field);
}

/** @param {Element[]} faults one, or none */
function showFault(...faults) {
  find("#report", HTMLElement).replaceChildren(...faults);
  field.ariaInvalid = `${faults.length > 0}`;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  play().catch(report);
});
field.addEventListener("input", () => {
  showFault();
  clearTimeout(timer); // Browsers limit how often their history may change.
  timer = setTimeout(keep, 100);
});
field.addEventListener("blur", keep);
on("click", ".fault", () => pointAtFault(field));
on("click", "[data-sample]", ({ dataset }) => fill(dataset.sample));
bindDropping(async (file) => fill((await upload(file)).text), fill);
