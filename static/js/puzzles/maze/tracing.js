/** A picture's maze goes into the form: at once if it is sure, and else after a person's look. */

import { clamp, find, on } from "../../dom.js";
import { setBox } from "../../editor/box.js";
import { cancelUpload, upload } from "../../editor/files.js";
import { Refusal, report, showAlert } from "../../server.js";
import { Overlay } from "./overlay.js";
import { keepPicture, keptPicture } from "./picture-store.js";

const MEND = "Click a wall to remove it, or a gap to build one.";
const HELP = "If the grid is off, drag the corners or correct the columns and rows.";
const FIND = "If there is one, drag the four handles to its corners.";
const BAD_SIZE = "Columns and rows are whole numbers from 3 to 1,001.";
const UNPLACED = [0.1, 0.9, 0.9, 0.1].map((x, corner) => [x, corner < 2 ? 0.1 : 0.9]);
/** @type {Record<string, number[]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Reading
 * @property {Blob} file
 * @property {Review} review
 * @property {HTMLImageElement} image
 * @property {number[][]} corners
 * @property {Overlay | null} overlay
 * @property {number[]} [size] if the person has given one
 */

/**
 * @param {import("../../walk/session.js").Session} session
 * @param {import("../../editor/editor.js").Editor} editor
 */
export function bindTracing(session, editor) {
  const dialog = find("#tracing", HTMLDialogElement);
  const thumbnail = find("#traced", HTMLElement);
  const fields = ["columns", "rows"].map((name) => find(`#tracing-${name}`, HTMLInputElement));
  /** @type {Reading} what the dialog shows */ let shown;
  /** @type {Reading} the same, before any handle or field was changed */ let settled;
  /** @type {Reading & {name: string} | undefined} the last one that went into the form */ let used;
  /** @type {Overlay | null} the last that was shown, whose mends outlast a new reading */
  let mended = null;
  let [asked, timer] = [0, 0];

  /** @param {Reading} reading */
  function show(reading) {
    shown = settled = reading;
    mended = reading.overlay ?? mended;
    draw(reading);
    showThumbnail();
    for (const [index, field] of fields.entries()) {
      field.value = `${reading.overlay?.size[index] ?? reading.size?.[index] ?? ""}`;
    }
  }

  /** It is there for the picture's own maze, and for all that edits make of it. */
  function showThumbnail() {
    thumbnail.hidden = !used || used.name !== pictureName() || used.file !== shown.file;
  }

  const pictureName = () => session.steps.walk?.origin?.picture;

  /** Takes up the picture that the walk's maze came from. */
  async function reopen() {
    const name = pictureName();
    showThumbnail();
    if (!name || name === used?.name) return;
    const kept = await keptPicture(name);
    if (!kept?.review.tracing) return;
    const reading = await readingOf(kept.file, kept.review, UNPLACED);
    if (name !== pictureName() || dialog.open) return;
    used = { ...reading, name, overlay: new Overlay(kept.review.tracing, kept.mends) };
    show(used);
  }

  function use() {
    const { file, review, overlay } = shown;
    if (!overlay) return;
    used = { ...shown, name: Date.now().toString(36) };
    keepPicture(used.name, { file, review, mends: overlay.mends });
    editor.replace({ puzzle: "maze", text: overlay.text }, { picture: used.name });
    dialog.close();
    setBox(matchMedia("(max-width: 760px), (max-height: 480px)").matches ? "roomy" : "open");
  }

  /** Traces again, with what the person has said. If they cancel, the last reading is back. */
  async function retrace() {
    const [turn, { file, corners, size }] = [++asked, shown];
    dialog.ariaBusy = "true";
    find("#tracing-words", HTMLElement).textContent = "Reading the picture again…";
    find("#tracing-use", HTMLButtonElement).disabled = true;
    const review = await upload(file, { corners, size }).catch((error) => {
      if (error instanceof Refusal)
        return { ...shown.review, tracing: null, refusal: error.message };
      if (turn === asked) show(settled);
      throw error;
    });
    const reading = await readingOf(file, review, corners);
    if (turn !== asked) return;
    show({ ...reading, size, overlay: reading.overlay?.mendedAs(mended) ?? null });
  }

  function stopRetracing() {
    asked++;
    clearTimeout(timer);
    if (dialog.querySelector("#upload")) cancelUpload();
  }

  /** @param {HTMLElement | SVGElement} handle @param {number[]} point */
  function moveCorner(handle, point) {
    const corners = [...shown.corners];
    corners[Number(handle.dataset.corner)] = point.map((share) => clamp(share, 0, 1));
    stopRetracing();
    shown = { ...shown, corners, overlay: null };
    draw(shown);
  }

  editor.addEventListener("picture", async (event) => {
    const { file, review } = /** @type {CustomEvent} */ (event).detail;
    asked++;
    mended = null;
    show(await readingOf(file, review, UNPLACED));
    if (review.tracing && !review.tracing.doubts.length) return use();
    showAlert("");
    if (!dialog.open) dialog.showModal();
  });
  session.addEventListener("arrived", reopen);
  reopen();
  // The thumbnail shares the dialog's drawing, so that goes back to what is in the form.
  dialog.addEventListener("close", () => {
    stopRetracing();
    if (used) show(used);
  });
  on("click", "#traced", () => dialog.showModal());
  on("click", "#tracing-use", use);
  on("click", "#tracing-cancel", () => dialog.close());
  on("click", "#tracing-picture", (_, event) => {
    if (shown.overlay && dialog.ariaBusy !== "true") {
      show({ ...shown, overlay: shown.overlay.toggled(pointOf(event)) });
    }
  });
  on("change", "#tracing [type=number]", () => {
    if (fields.some((field) => field.value && !field.checkValidity())) {
      find("#tracing-words", HTMLElement).textContent = BAD_SIZE;
      find("#tracing-use", HTMLButtonElement).disabled = true;
    }
    if (!fields.every((field) => field.checkValidity())) return;
    shown = { ...shown, size: fields.map((field) => field.valueAsNumber) };
    retrace().catch(report);
  });
  on("pointerdown", ".handle", (handle, event) => handle.setPointerCapture(event.pointerId));
  on("pointermove", ".handle", (handle, event) => {
    if (handle.hasPointerCapture(event.pointerId)) moveCorner(handle, pointOf(event));
  });
  on("pointerup", ".handle", () => shown.overlay || retrace().catch(report));
  on("keydown", ".handle", (handle, event) => {
    if (!NUDGES[event.key]) return;
    event.preventDefault();
    const corner = shown.corners[Number(handle.dataset.corner)];
    moveCorner(
      handle,
      corner.map((share, axis) => share + NUDGES[event.key][axis] / 100),
    );
    timer = setTimeout(() => retrace().catch(report), 700);
  });
}

/** @param {Blob} file @param {Review} review @param {number[][]} corners if none were found */
async function readingOf(file, review, corners) {
  const [image, { tracing }] = [new Image(), review];
  image.src = review.picture;
  await image.decode();
  const found = tracing?.corners.map((corner) => corner.map((share) => clamp(share, 0, 1)));
  return {
    file,
    review,
    image,
    corners: found ?? corners,
    overlay: tracing && new Overlay(tracing),
  };
}

/** @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  const { x, y, width, height } = find("#tracing-picture", SVGElement).getBoundingClientRect();
  return [(clientX - x) / width, (clientY - y) / height];
}

/** @param {Reading} reading */
function draw({ review, image, corners, overlay }) {
  const dialog = find("#tracing", HTMLDialogElement);
  const { width, height, src } = image;
  for (const svg of document.querySelectorAll(".overlaid")) {
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  const picture = find("#overlay image", SVGElement);
  for (const [name, value] of Object.entries({ width, height, href: src })) {
    if (picture.getAttribute(name) !== `${value}`) picture.setAttribute(name, `${value}`);
  }
  /** @type {Record<string, number[][][]>} */
  const shapes = overlay?.shapes() ?? { outline: [[...corners, corners[0]]] };
  const written = (/** @type {number[]} */ [x, y]) =>
    `${(x * width).toFixed(2)} ${(y * height).toFixed(2)}`;
  for (const path of document.querySelectorAll("#overlay path")) {
    const lines = shapes[path.classList[0]] ?? [];
    path.setAttribute("d", lines.map((line) => `M${line.map(written).join(" ")}`).join(""));
  }
  for (const [index, [x, y]] of corners.entries()) {
    const { style } = find(`[data-corner="${index}"]`, HTMLElement);
    Object.assign(style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }
  const cells = Math.max(...(overlay?.size ?? [1]));
  dialog.style.setProperty("--ratio", `${width / height}`);
  dialog.style.setProperty("--stroke", `${clamp(50 / cells, 0.5, 2.5)}px`);
  picture.style.imageRendering = src.includes("/png") && width < 400 ? "pixelated" : "auto";
  dialog.ariaBusy = "false";
  find("#tracing-use", HTMLButtonElement).disabled = !overlay;
  find("#tracing-words", HTMLElement).textContent = words(review, overlay);
}

/** @param {Review} review @param {Overlay | null} overlay */
function words({ tracing, refusal }, overlay) {
  if (!overlay || !tracing) {
    if (!refusal) return "Put each handle on a corner of the maze.";
    return refusal.startsWith("No maze was") ? `${refusal} ${FIND}` : refusal;
  }
  const { length } = overlay.doubtful;
  const places = length === 1 ? "The yellow place" : `The ${length} yellow places`;
  const others = overlay.text === tracing.text ? tracing.doubts : [];
  const doubts = length ? [`${places} could be wall or floor.`] : others;
  return [...doubts, MEND, HELP].join(" ");
}
