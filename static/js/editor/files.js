/** Files that a person opens or drops. */

import { fetchText, report } from "../server.js";

/**
 * The file's text. A story file has none: the browser goes to the story.
 * The server decodes it, because it knows more encodings.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
export async function readFile(file) {
  // One byte past the limit is enough for the server to refuse it in its own words.
  const body = file.slice(0, 2 ** 23 + 1);
  const { text, url } = JSON.parse(await fetchText("/_/files", { method: "POST", body }));
  if (url) location.assign(url);
  return text?.replace(/\r*\n|\r/g, "\n");
}

/** @param {(file: File) => Promise<void>} open */
export function bindDropping(open) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file) open(file).catch(report);
    });
  }
}
