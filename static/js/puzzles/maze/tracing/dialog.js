/** The dialog in which a person compares a maze with its picture, and mends it. It is a bundle of its own. */

import { clamp, find, on } from "../../../dom.js";
import { bindHandles, bindStrokes, pointOf } from "./gestures.js";
import { GridOverlay } from "./grid-overlay.js";
import { paint, say } from "./painting.js";
import { hintsOf, Reading } from "./reading.js";

const BAD_SIZE = "Columns and rows are whole numbers from 3 to 1,001.";

/** @param {string} name */
const input = (name) => find(`#tracing-${name}`, HTMLInputElement);
/** @param {string} name */
const chosen = (name) => find(`#tracing-${name}`, HTMLSelectElement).value;

export class TracingDialog {
  #element;
  #reader;
  #onUse;
  /** @type {Reading} what the dialog shows */ #shown;
  /** @type {Reading} the same, without what the server has yet to answer */ #settled;
  /** @type {Reading} the one last taken or used, which is back when the dialog closes */ #kept;
  #asked = 0;
  #timer = 0;

  /**
   * @param {HTMLDialogElement} element @param {Reader} reader
   * @param {(picture: KeptPicture, text: string) => void} onUse
   */
  constructor(element, reader, onUse) {
    this.#element = element;
    this.#reader = reader;
    this.#onUse = onUse;
    this.#shown = this.#settled = this.#kept = new Reading();
    element.addEventListener("close", () => {
      this.#stop();
      this.#settle(this.#kept);
    });
    on("click", "#tracing-use", () => this.use());
    on("click", "#tracing-cancel", () => element.close());
    on("click", "#tracing-undo", () => this.#undo());
    on("change", "#tracing-square", () => {
      this.#retrace(this.#shown.with({ isSquare: input("square").checked }));
    });
    this.#bindGrid();
    bindStrokes(
      () => !this.#shown.isSquare,
      (points, isDone) => this.#stroke(points, isDone),
    );
  }

  /** Starts afresh with a picture. @param {KeptPicture} picture */
  async take(picture) {
    this.#stop();
    const turn = this.#asked;
    const reading = await Reading.of(picture);
    if (turn !== this.#asked && this.#element.open) return;
    input("zoom").checked = false;
    this.#kept = reading;
    this.#settle(reading);
  }

  use() {
    const { overlay, kept } = this.#shown;
    if (!overlay) return;
    this.#kept = this.#shown;
    this.#onUse(kept, overlay.text);
  }

  #bindGrid() {
    on("click", "#tracing-picture", (_, event) => {
      const { overlay } = this.#shown;
      if (overlay instanceof GridOverlay) {
        this.#settle(this.#shown.mended(overlay.mendsWith(pointOf(event))));
      }
    });
    on("change", "#tracing [type=number]", () => {
      const fields = [input("columns"), input("rows")];
      if (fields.every((field) => field.checkValidity())) {
        this.#retrace(this.#shown.with({ size: fields.map((field) => field.valueAsNumber) }));
      } else if (fields.some((field) => field.value && !field.checkValidity())) say(BAD_SIZE);
    });
    bindHandles(
      (index, move) => {
        const corners = [...this.#shown.corners];
        corners[index] = move(corners[index]).map((share) => clamp(share, 0, 1));
        this.#stop();
        this.#shown = this.#shown.with({ corners, isStale: true });
        paint(this.#shown);
      },
      (delay) => {
        if (this.#shown.isStale) this.#timer = setTimeout(() => this.#retrace(this.#shown), delay);
      },
    );
  }

  /** One point alone is a click, and none is a stroke given up. @param {number[][]} points @param {boolean} isDone */
  #stroke(points, isDone) {
    const stroke = { points, wall: chosen("stroke") === "wall" };
    const edit = points.length > 1 ? { stroke } : { [chosen("end")]: points[0] };
    const edited = this.#shown.with({ edits: [...this.#shown.edits, edit] });
    if (isDone && points.length) this.#retrace(edited);
    else paint(points.length > 1 ? edited : this.#shown, this.#element.ariaBusy === "true");
  }

  #undo() {
    const shown = this.#shown;
    if (shown.isSquare) this.#settle(shown.mended(shown.mends.slice(0, -1)));
    else this.#retrace(shown.with({ edits: shown.edits.slice(0, -1) }));
  }

  /** @param {Reading} reading */
  #settle(reading) {
    this.#shown = this.#settled = reading;
    paint(reading);
    const size = reading.overlay instanceof GridOverlay ? reading.overlay.size : reading.size;
    input("columns").value = `${size?.[0] ?? ""}`;
    input("rows").value = `${size?.[1] ?? ""}`;
  }

  /** Reads again, with what the person has said. If they cancel, the last reading is back. @param {Reading} asked */
  async #retrace(asked) {
    const turn = ++this.#asked;
    this.#shown = asked.with({ isStale: true });
    paint(this.#shown, true);
    try {
      const answer = await this.#reader.read(asked.file, hintsOf(asked));
      if (turn === this.#asked) this.#settle(asked.answered({ ...asked.review, ...answer }));
    } catch (error) {
      if (turn === this.#asked) this.#settle(this.#settled);
      this.#reader.report(error);
    }
  }

  #stop() {
    this.#asked++;
    clearTimeout(this.#timer);
    if (this.#element.querySelector("#upload")) this.#reader.cancel();
  }
}

// A bundle exports nothing, so the page that asked for this one is told.
dispatchEvent(new CustomEvent("tracing-loaded", { detail: TracingDialog }));
