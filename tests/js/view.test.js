import assert from "node:assert/strict";
import { test } from "node:test";
import { extentOf } from "../../static/js/view/culling.js";
import { along, pointsOf } from "../../static/js/view/geometry.js";
import { pointOn, thinned, way } from "../../static/js/view/motion.js";
import { unpack } from "../../static/js/view/view.js";

const part = (attributes) => ({ getAttribute: (name) => attributes[name] ?? null });
const corner = part({ d: "M0,0 0,0 30,0 30,-10.5" });

test("a packed key stands for its set bits, however many", () => {
  assert.deepEqual(unpack("nD"), ["nD"]);
  assert.deepEqual(unpack("c#5"), ["c0", "c2"]);
  assert.deepEqual(unpack("c#10000000000000001"), ["c0", "c64"]);
});

test("a part's extent holds all its points", () => {
  assert.deepEqual(extentOf(corner), [0, -10.5, 30, 0]);
  assert.deepEqual(extentOf(part({ transform: "translate(4 -2)" })), [4, -2, 4, -2]);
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
