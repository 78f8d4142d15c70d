/** A picture, what was read in it, and all that a person has said of it. A change makes a new one. */

import { clamp } from "../../../dom.js";
import { FloorOverlay } from "./floor-overlay.js";
import { GridOverlay, gridName } from "./grid-overlay.js";

const UNPLACED = [0.1, 0.9, 0.9, 0.1].map((x, corner) => [x, corner < 2 ? 0.1 : 0.9]);

export class Reading {
  file = new Blob();
  image = new Image();
  /** @type {Review} */ review = { picture: "", tracing: null, refusal: "" };
  isSquare = true;
  /** Whether something was said since the review. */ isStale = false;
  corners = UNPLACED;
  /** @type {number[] | undefined} if the person has given one */ size;
  /** @type {Record<string, Mend[]>} for each grid, so that they are back when it is */
  mendsByGrid = {};
  /** @type {FloorEdit[]} */ edits = [];

  /** @param {KeptPicture} picture */
  static async of({ file, review, mends, edits = [] }) {
    const reading = new Reading().with({ file, edits }).answered(review).mended(mends);
    reading.image.src = review.picture;
    await reading.image.decode();
    return reading;
  }

  /** @returns {KeptPicture} */
  get kept() {
    return { file: this.file, review: this.review, mends: this.mends, edits: this.edits };
  }

  get mends() {
    return this.mendsByGrid[gridName(this.review.tracing)] ?? [];
  }

  /** What lies over the picture, if there is a maze to use. */
  get overlay() {
    return this.isStale ? null : this.lastOverlay;
  }

  get lastOverlay() {
    const { tracing } = this.review;
    if (!tracing) return null;
    return "threads" in tracing ? new FloorOverlay(tracing) : new GridOverlay(tracing, this.mends);
  }

  /** @param {Partial<Reading>} changes @returns {Reading} */
  with(changes) {
    return Object.assign(new Reading(), this, changes);
  }

  /** @param {Mend[]} mends */
  mended(mends) {
    return this.with({
      mendsByGrid: { ...this.mendsByGrid, [gridName(this.review.tracing)]: mends },
    });
  }

  /** @param {Review} review */
  answered(review) {
    const next = this.with({ review, isStale: false });
    const { overlay } = next;
    if (!overlay) return next;
    const isSquare = overlay instanceof GridOverlay;
    if (!isSquare && this.corners !== UNPLACED) return next.with({ isSquare });
    const corners = overlay.corners.map((corner) => corner.map((share) => clamp(share, 0, 1)));
    return next.with({ isSquare, corners });
  }
}

/** What the server needs to read it again. @param {Reading} reading */
export function hintsOf({ isSquare, corners, size, edits }) {
  if (isSquare) return { corners, size };
  const { start, goal } = Object.assign({}, ...edits);
  return { floor: true, strokes: edits.flatMap(({ stroke }) => stroke ?? []), start, goal };
}
