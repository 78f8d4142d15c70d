import assert from "node:assert/strict";
import { test } from "node:test";
import { setApart } from "../../static/js/view/detail.js";
import { along, pointsOf } from "../../static/js/view/geometry.js";
import { rowStarts } from "../../static/js/view/line/wrapping.js";
import { pointOn, thinned, way } from "../../static/js/view/motion.js";
import { unpack } from "../../static/js/view/view.js";

const part = (attributes) => ({
  getAttribute: (name) => attributes[name] ?? null,
  hasAttribute: (name) => name in attributes,
});

test("a packed key stands for its set bits, however many", () => {
  assert.deepEqual(unpack("nD"), ["nD"]);
  assert.deepEqual(unpack("c#5"), ["c0", "c2"]);
  assert.deepEqual(unpack("c#10000000000000001"), ["c0", "c64"]);
});

test("rows break at walls, and inside a segment only if it is longer than a row", () => {
  assert.deepEqual(rowStarts([0, 4, 10, 16, 22, 28], 12), [0, 10, 22, 28]);
  assert.deepEqual(rowStarts([0, 4, 30, 34], 12), [0, 12, 24, 34]);
  assert.deepEqual(rowStarts([0, 4, 10], Infinity), [0, 10]);
});

test("a label stands aside for the walker, on the far side from it", () => {
  const box = [-500, -500, 1000, 1000];
  assert.deepEqual(setApart([[20, 0]], [0, 0], 40, box), [[44, 0]]);
  assert.deepEqual(setApart([[20, 0]], [20, 0], 40, box), [[20, 0]]);
});

test("a share of a polyline goes by length, past repeated points", () => {
  const points = pointsOf(part({ d: "M0,0 0,0 30,0 30,10" }));
  assert.deepEqual(along(points, 0), [0, 0]);
  assert.deepEqual(along(points, 0.5), [20, 0]);
  assert.deepEqual(along(points, 0.875), [30, 5]);
});

test("a token crosses at the ceiling, but not on its way straight down", () => {
  const halfway = (from, to) =>
    pointOn(
      way([], () => {}, from, to, -100),
      0.5,
    ).map(Math.round);
  assert.deepEqual(halfway([0, -10], [300, -40]), [150, -100]);
  assert.deepEqual(halfway([300, -60], [300, -40]), [300, -50]);
});

test("a crowd of threads is thinned evenly", () => {
  assert.equal(thinned([...Array(400).keys()]).length, 400);
  assert.deepEqual(thinned([...Array(1000).keys()]).slice(0, 3), [0, 3, 6]);
});
