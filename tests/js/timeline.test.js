import assert from "node:assert/strict";
import { test } from "node:test";
import { Timeline } from "../../static/js/figure/timeline.js";

const frames = ["zero", "one", "two"].map((caption) => ({ caption }));

/** What a source reports while it is sent these moves, one after another. */
async function reports(steps, ...moves) {
  const seen = [];
  steps.onstep = ({ step, frame }, walked) => seen.push([step, frame.caption, walked]);
  for (const move of moves) await steps.send(move);
  return seen;
}

test("only a step forward is walked, and the ends hold", async () => {
  const timeline = new Timeline({ step: "1", length: "3", frames });
  assert.deepEqual(await reports(timeline, "redo", "redo", "undo", "restart", "undo", "seek:9"), [
    [2n, "two", 1],
    [2n, "two", 0],
    [1n, "one", 0],
    [0n, "zero", 0],
    [0n, "zero", 0],
    [2n, "two", 0],
  ]);
});

test("a batch is fetched once, around a step too large for a number", async () => {
  const [far, asked] = [2n ** 64n, []];
  const timeline = new Timeline({ step: "0", length: `${2n * far}`, frames }, async (first) => {
    asked.push(first);
    return Array.from({ length: 20 }, (_, index) => ({ caption: `${first + BigInt(index)}` }));
  });
  assert.deepEqual(await reports(timeline, `seek:${far}`, "undo"), [
    [far, "18446744073709551616", 0],
    [far - 1n, "18446744073709551615", 0],
  ]);
  assert.equal(asked.length, 1);
});

test("a late batch does not replace a later choice", async () => {
  let answer;
  const late = new Promise((resolve) => (answer = resolve));
  const timeline = new Timeline({ step: "0", length: "9", frames }, () => late);
  const slow = timeline.send("seek:5");
  const seen = await reports(timeline, "seek:2");
  answer(Array(9).fill({ caption: "late" }));
  await slow;
  assert.deepEqual(seen, [[2n, "two", 0]]);
});

test("a longer sentence stays longer, up to six seconds", () => {
  const dwell = (caption) =>
    new Timeline({ step: "0", length: "1", frames: [{ caption }] }).dwell();
  assert.ok(dwell("a".repeat(99)) > dwell("a"));
  assert.equal(dwell("a".repeat(2000)), 6000);
});
