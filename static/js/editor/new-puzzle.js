/** Ways to fill the form without typing: an example, a random puzzle, a file. */

import { find, on } from "../dom.js";
import { report } from "../server.js";
import { setBox } from "./box.js";
import { set } from "./editor.js";
import { bindDropping, lightened, upload } from "./files.js";

/** @param {import("../walk/session.js").Session} session @param {import("./editor.js").Editor} editor */
export function bindNewPuzzle(session, editor) {
  const { puzzle } = editor.source;
  const chooser = find("#file", HTMLInputElement);
  const options = find("#random", HTMLFormElement);

  /** @param {string} text */
  const take = (text) => editor.replace({ puzzle, text });

  /** @param {File} chosen */
  async function open(chosen) {
    const light = lightened(chosen);
    const [found, file] = await Promise.all([upload(light), light]);
    if (found.url) location.assign(found.url);
    else if (!found.picture) await take(found.text.replace(/\r*\n|\r/g, "\n"));
    else editor.dispatchEvent(new CustomEvent("picture", { detail: { file, review: found } }));
  }

  /** Those that Random last had on the way here. A person may be choosing the next ones. */
  function showOptions() {
    const { random } = session.steps.walk?.origin ?? {};
    const holder = document.getElementById("random-options");
    if (!random || !holder || holder.contains(document.activeElement)) return;
    holder.hidden = false;
    for (const field of options.elements) {
      // A walk may be older than a field, which then has its first choice.
      const value = random[field.getAttribute("name") ?? ""];
      set(field, value ?? field.querySelector("option")?.value ?? "");
    }
  }

  on("click", "[data-source]", (button) => {
    const { source = "", shows } = button.dataset;
    editor.replace(JSON.parse(source), { given: true }, shows ? asking(shows) : undefined);
  });
  on("click", "[data-random]", ({ dataset: { random = "" } }) => {
    session.change(`/_/${puzzle}/random`, JSON.parse(random));
  });
  on("click", "[data-another]", () => {
    find("[name=seed]", HTMLInputElement).value = `${Math.floor(Math.random() * 1e5)}`;
    // A choice such as "All off" gives only one puzzle, and this asks for another.
    for (const once of document.querySelectorAll("select[data-once]")) {
      set(once, find("option", HTMLOptionElement, once).value);
    }
    find("#random-options", HTMLElement).hidden = false;
    options.requestSubmit();
  });
  on("change", "[form=random]", () => options.requestSubmit());
  // A browser says what is wrong with a field only if that is in sight.
  for (const field of options.elements) {
    field.addEventListener("invalid", () => {
      setBox("open");
      find("#random-options", HTMLDetailsElement).open = true;
    });
  }
  options.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = [...new FormData(options)].map(([name, value]) => [name, `${value}`]);
    session.change(`/_/${puzzle}/random`, Object.fromEntries(fields));
  });
  session.addEventListener("arrived", showOptions);
  showOptions();
  on("click", "#open, #camera", ({ id }) => {
    chooser.accept = id === "camera" ? "image/*" : "";
    if (id === "camera") chooser.setAttribute("capture", "environment");
    else chooser.removeAttribute("capture");
    chooser.click();
  });
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) open(file).catch(report);
    chooser.value = "";
  });
  bindDropping(open, take);
}

/** The page's query, with one more view asked for. @param {string} view */
function asking(view) {
  const query = new URLSearchParams(location.search);
  query.set("show", [...new Set([...(query.get("show")?.split(" ") ?? []), view])].join(" "));
  return `?${query}`;
}
