/** Ways to fill the form without typing: an example, a random puzzle, a file. */

import { find, on } from "../dom.js";
import { call, report } from "../server.js";
import { setBox } from "./box.js";
import { bindDropping, lightened, upload } from "./files.js";

/** @param {import("./editor.js").Editor} editor */
export function bindNewPuzzle(editor) {
  const { puzzle } = editor.source;
  const chooser = find("#file", HTMLInputElement);
  const options = find("#random", HTMLFormElement);

  /** @param {string} text */
  const take = (text) => editor.replace({ puzzle, text }, "typed");

  /** @param {File} chosen */
  async function open(chosen) {
    const light = lightened(chosen);
    const [found, file] = await Promise.all([upload(light), light]);
    if (found.url) location.assign(found.url);
    else if (!found.picture) await take(found.text.replace(/\r*\n|\r/g, "\n"));
    else editor.dispatchEvent(new CustomEvent("picture", { detail: { file, review: found } }));
  }

  on("click", "[data-source]", (button) => {
    if (button.dataset.shows) ask(button.dataset.shows);
    editor.replace(JSON.parse(button.dataset.source ?? ""), "given").catch(report);
  });
  on("click", "[data-another]", () => {
    find("[name=seed]", HTMLInputElement).value = `${Math.floor(Math.random() * 1e5)}`;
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
    const query = new URLSearchParams([...new FormData(options)].map(([k, v]) => [k, `${v}`]));
    const made = call(`/_/${puzzle}/random?${query}`);
    made.then((source) => editor.replace(source, "given")).catch(report);
  });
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

/** Adds a view to those that the page's address asks for. @param {string} view */
function ask(view) {
  const query = new URLSearchParams(location.search);
  query.set("show", [...new Set([...(query.get("show")?.split(" ") ?? []), view])].join(" "));
  history.replaceState(null, "", `?${query}`);
}
