/** Files and texts that a person opens, drops or pastes. */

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

/** Fields keep the text that is meant for them. @param {Event} event */
const isForField = ({ target }) =>
  target instanceof Element && target.closest("textarea, [type=text], [type=number], dialog");

/**
 * Takes a file, or a text, that is dropped or pasted anywhere on the page.
 * @param {(file: File) => Promise<void>} open
 * @param {(text: string) => Promise<unknown>} [take]
 */
export function bindDropping(open, take) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function wanted(event, data) {
    if (data?.types.includes("Files") && event.type !== "paste") return true;
    return take && !isForField(event) && data?.types.some((t) => /^(Files|text\/plain)$/.test(t));
  }

  /** @param {DataTransfer} data */
  function receive(data) {
    const [[file], text] = [data.files, data.getData("text/plain")];
    if (file) open(file).catch(report);
    else if (text.trim()) take?.(text).catch(report);
  }

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop", "paste"])) {
    document.addEventListener(type, (event) => {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      if (!data || !wanted(event, data)) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" || type === "paste") receive(data);
    });
  }
}
