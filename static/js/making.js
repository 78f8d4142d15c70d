/** Ways to fill the form without typing: an example, a random puzzle, a file. */

import { find, on } from "./dom.js";
import { call, refusal, report, request } from "./server.js";

/** @param {import("./editor.js").Editor} editor */
export function bindMaking(editor) {
  const { puzzle } = editor.source;
  const chooser = find("#file", HTMLInputElement);
  const options = find("#random", HTMLFormElement);

  async function random() {
    const query = new URLSearchParams([...new FormData(options)].map(([k, v]) => [k, `${v}`]));
    await editor.replace(await call(`/_/${puzzle}/random?${query}`), "given");
  }

  /** The server decodes the file, because it knows more encodings. @param {File} [file] */
  async function open(file) {
    if (!file) return;
    const answer = await request("/_/decode", { method: "POST", body: file });
    if (answer.status !== 200) throw refusal(answer);
    const text = JSON.parse(answer.text).text.replace(/\r*\n|\r/g, "\n");
    await editor.replace({ puzzle, text }, "typed");
  }

  on("click", "[data-source]", (button) => {
    editor.replace(JSON.parse(button.dataset.source ?? ""), "given").catch(report);
  });
  on("click", "[data-another]", () => {
    find("[name=seed]", HTMLInputElement).value = `${Math.floor(Math.random() * 1e5)}`;
    options.requestSubmit();
  });
  on("change", "[form=random]", () => options.requestSubmit());
  options.addEventListener("submit", (event) => {
    event.preventDefault();
    random().catch(report);
  });
  on("click", "#open", () => chooser.click());
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]).catch(report);
    chooser.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files[0]).catch(report);
    });
  }
}
