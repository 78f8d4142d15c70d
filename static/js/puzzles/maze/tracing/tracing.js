/** A picture's maze goes into the form: at once if it is sure, and else after a person's look. */

import { find, on, recall, remember } from "../../../dom.js";
import { setBox } from "../../../editor/box.js";
import { cancelUpload, upload } from "../../../editor/files.js";
import { Refusal, report, showAlert } from "../../../server.js";
import { keepPicture, keptPicture } from "./picture-store.js";

const PENDING = "warpmaze-picture"; // The name of the one that waits for a look, through a reload.
const UNLOADED = "The server could not be reached. Reload the page to see your picture.";

const newName = () => Date.now().toString(36);

/** @type {Reader} */
const reader = {
  read: (file, hints) =>
    upload(file, hints).catch((error) => {
      if (error instanceof Refusal) return { tracing: null, refusal: error.message };
      throw error;
    }),
  cancel: cancelUpload,
  report,
};

/**
 * @param {import("../../../walk/session.js").Session} session
 * @param {import("../../../editor/editor.js").Editor} editor
 */
export function bindTracing(session, editor) {
  const element = find("#tracing", HTMLDialogElement);
  /** @type {Promise<import("./dialog.js").TracingDialog> | undefined} */ let loading;
  /** @type {KeptPicture & {name: string} | undefined} the last that went into the form */ let used;
  let turns = 0;
  const pictureName = () => session.steps.walk?.origin?.picture;

  /** Most visits have no picture, so its script comes with the first. */
  function dialog() {
    loading ??= new Promise((resolve) => {
      /** @param {Event} event */
      function start(event) {
        const { detail: TracingDialog } = /** @type {CustomEvent} */ (event);
        resolve(new TracingDialog(element, reader, use));
      }
      addEventListener("tracing-loaded", start, { once: true });
      import(`${element.dataset.script}`).catch(() => showAlert(UNLOADED));
    });
    return loading;
  }

  /** @param {KeptPicture} picture @param {string} text */
  function use(picture, text) {
    used = { ...picture, name: recall(PENDING)?.name ?? newName() };
    keepPicture(used.name, picture);
    editor.replace({ puzzle: "maze", text }, { picture: used.name });
    element.close();
    setBox(matchMedia("(max-width: 760px), (max-height: 480px)").matches ? "roomy" : "open");
  }

  /** It shares the dialog's drawing, and is there for the picture's maze and all edits of that. */
  async function showThumbnail() {
    const [name, thumbnail] = [pictureName(), find("#traced", HTMLElement)];
    if (recall(PENDING) || (name === used?.name && !thumbnail.hidden)) return;
    const turn = ++turns;
    thumbnail.hidden = true;
    const kept = name && (name === used?.name ? used : await keptPicture(name));
    if (!kept) return;
    const loaded = await dialog();
    if (turn !== turns || element.open) return;
    used = { ...kept, name };
    await loaded.take(used);
    if (turn === turns) thumbnail.hidden = false;
  }

  /** @param {KeptPicture} picture */
  async function offer(picture, name = newName()) {
    const loaded = await dialog();
    turns++;
    find("#traced", HTMLElement).hidden = true;
    await loaded.take(picture);
    if (picture.review.tracing?.doubts.length === 0) return loaded.use();
    remember(PENDING, { name });
    await keepPicture(name, picture);
    showAlert("");
    if (!element.open) element.showModal();
  }

  function dismiss() {
    remember(PENDING, null);
    return showThumbnail();
  }

  async function resume() {
    const name = recall(PENDING)?.name;
    const pending = name && (await keptPicture(name));
    return pending ? offer(pending, name) : dismiss();
  }

  editor.addEventListener("picture", (event) => {
    const { file, review } = /** @type {CustomEvent} */ (event).detail;
    offer({ file, review, mends: [] });
  });
  session.addEventListener("arrived", showThumbnail);
  element.addEventListener("close", dismiss);
  on("click", "#traced", () => element.showModal());
  resume();
}
