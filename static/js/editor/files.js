/** Files and texts that a person opens, drops or pastes. */

import { find, write } from "../dom.js";
import { report, sendOnce, showAlert } from "../server.js";

const LIGHT = 2 ** 20; // Bytes. A heavier picture is made lighter before it is sent.
const PHOTO_SIDE = 2400;

/** @type {AbortController | undefined} */ let lastUpload;

/** The upload that is under way, if any, ends in an AbortError. */
export const cancelUpload = () => lastUpload?.abort();

/**
 * What the server finds in a file: a `text`, the `url` of a story, or a `picture`.
 * The server decodes it, because it knows more encodings. A later upload cancels this one.
 * @param {Blob | Promise<Blob>} file @param {object} [hints] about a picture
 */
export async function upload(file, hints) {
  const address = document.getElementById("file")?.dataset.address ?? "/_/files";
  const query = hints ? `?hints=${encodeURIComponent(JSON.stringify(hints))}` : "";
  cancelUpload();
  const ending = new AbortController();
  lastUpload = ending;
  showAlert("");
  const progress = showProgress(ending.signal);
  try {
    // One byte past the limit is enough for the server to refuse it in its own words.
    const body = (await file).slice(0, 2 ** 23 + 1);
    return JSON.parse(await sendOnce(address + query, body, ending.signal, progress));
  } finally {
    ending.abort();
  }
}

/**
 * A banner with a Cancel button, until the signal comes.
 * @param {AbortSignal} signal @returns {(share: number) => void} takes how much has been sent
 */
function showProgress(signal) {
  const banner = document.createElement("p");
  Object.assign(banner, { id: "upload", className: "banner waiting upload" });
  banner.innerHTML = `<span role="status">Sending your file…</span>
    <progress aria-label="Your file" value="0"></progress>
    <button type="button" class="slim">Cancel</button>`;
  find("button", HTMLElement, banner).onclick = cancelUpload;
  // Whatever lies outside a modal dialog cannot be clicked.
  (document.querySelector("dialog:modal") ?? find("main", HTMLElement)).append(banner);
  signal.addEventListener("abort", () => banner.remove());
  /** One Escape ends one thing. @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    cancelUpload();
  }
  addEventListener("keydown", onKey, { capture: true, signal });
  return (share) => {
    const bar = find("progress", HTMLProgressElement, banner);
    bar.value = share || 0;
    if (share < 1) return;
    bar.removeAttribute("value");
    write(find("span", HTMLElement, banner), "Reading your file…");
  };
}

/**
 * A heavy picture as a PNG of the same size if that is light, and else as a smaller JPEG.
 * One with transparent parts stays a PNG, since any paper could be the colour of its lines.
 * @param {File} file @returns {Promise<Blob>}
 */
export async function lightened(file) {
  if (file.size <= LIGHT || !/^image\/(?!svg)/.test(file.type)) return file;
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return file.slice(0, LIGHT); // That is enough for the server to say what it is.
  let scale = Math.min(PHOTO_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const [pen, isPhoto] = [drawn(bitmap, scale), file.type === "image/jpeg"];
  if (isPhoto || isOpaque(pen)) {
    const exact = !isPhoto && scale === 1 && (await saved(pen, "png"));
    return exact && exact.size <= 2 * LIGHT ? exact : ((await saved(pen, "jpeg")) ?? file);
  }
  let png = await saved(pen, "png");
  while (png && png.size > 2 * LIGHT) {
    scale *= 0.75;
    png = await saved(drawn(bitmap, scale), "png");
  }
  return png ?? file;
}

/** @param {ImageBitmap} bitmap @param {number} scale */
function drawn(bitmap, scale) {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  return pen;
}

/** @param {CanvasRenderingContext2D} pen */
function isOpaque(pen) {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 250) return false;
  return true;
}

/** @param {CanvasRenderingContext2D} pen @param {string} format @returns {Promise<Blob | null>} */
const saved = (pen, format) =>
  new Promise((done) => pen.canvas.toBlob(done, `image/${format}`, 0.85));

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
