/** Files and texts that a person opens, drops or pastes. */

import { fetchText, report } from "../server.js";

const LIGHT = 2 ** 20; // Bytes. A heavier picture is made lighter before it is sent.
const PHOTO_SIDE = 2400;

/**
 * What the server finds in a file: a `text`, the `url` of a story, or a `picture`.
 * The server decodes it, because it knows more encodings.
 * @param {Blob} file @param {object} [hints] about a picture
 */
export async function upload(file, hints) {
  const address = document.getElementById("file")?.dataset.address ?? "/_/files";
  const query = hints ? `?hints=${encodeURIComponent(JSON.stringify(hints))}` : "";
  // One byte past the limit is enough for the server to refuse it in its own words.
  const body = file.slice(0, 2 ** 23 + 1);
  return JSON.parse(await fetchText(address + query, { method: "POST", body }));
}

/**
 * A heavy picture as a PNG of the same size if that is light, and else as a smaller JPEG.
 * @param {File} file @returns {Promise<Blob>}
 */
export async function lightened(file) {
  if (file.size <= LIGHT || !/^image\/(?!svg)/.test(file.type)) return file;
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return file.slice(0, LIGHT); // That is enough for the server to say what it is.
  const side = Math.max(bitmap.width, bitmap.height);
  const exact = file.type !== "image/jpeg" && side <= PHOTO_SIDE && (await drawn(bitmap, 1, "png"));
  if (exact && exact.size <= 2 * LIGHT) return exact;
  return (await drawn(bitmap, Math.min(PHOTO_SIDE / side, 1), "jpeg")) ?? file;
}

/** @param {ImageBitmap} bitmap @param {number} scale @param {string} format @returns {Promise<Blob | null>} */
function drawn(bitmap, scale, format) {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  if (format === "jpeg") pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return new Promise((done) => canvas.toBlob(done, `image/${format}`, 0.85));
}

/**
 * The file in a drop or a paste. A spreadsheet gives a picture beside its text, which comes first.
 * @param {DataTransfer} data
 */
function fileIn(data) {
  const text = data.getData("text/plain");
  if (/^\s*(<[?!][^>]*>\s*)*<svg[\s>]/.test(text)) return new File([text], "pasted.svg");
  return text.trim().includes("\n") ? undefined : data.files[0];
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
    if (event.type === "paste" ? data && fileIn(data) : data?.types.includes("Files")) return true;
    return take && !isForField(event) && data?.types.some((t) => /^(Files|text\/plain)$/.test(t));
  }

  /** @param {DataTransfer} data */
  function receive(data) {
    const [file, text] = [fileIn(data), data.getData("text/plain")];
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
