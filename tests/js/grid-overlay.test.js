import assert from "node:assert/strict";
import { test } from "node:test";
import { GridOverlay } from "../../static/js/puzzles/maze/tracing/grid-overlay.js";

const POOR = "The picture fits this grid poorly.";
const SEALED = "It has 2 sealed parts.";
const TRACING = {
  text: "+-+-+\n| | |\n+-+-+\n",
  blocks: false,
  corners: [0, 1, 1, 0].map((x, corner) => [x, corner < 2 ? 0 : 1]),
  xs: [0, 0.25, 0.5, 0.75, 1],
  ys: [0, 0.5, 1],
  doubtful: [[1, 2]],
  doubts: ["1 place could be wall or floor: line 2 column 3.", POOR, SEALED],
};

test("a doubtful wall hides no other doubt, and a mend makes no grid fit", () => {
  const overlay = new GridOverlay(TRACING, []);
  assert.deepEqual(overlay.doubts, ["The yellow place could be wall or floor.", POOR, SEALED]);
  assert.deepEqual(new GridOverlay(TRACING, overlay.mendsWith([0.5, 0.5])).doubts, [POOR]);
});
