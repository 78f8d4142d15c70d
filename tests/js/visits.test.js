import assert from "node:assert/strict";
import { test } from "node:test";
import { Visits } from "../../static/js/player/visits.js";

const record = (visits, since, firsts) => visits.record({ since, firsts: Object.entries(firsts) });

test("the footprints follow the step both ways, and new steps replace those undone", () => {
  const visits = new Visits();
  const at = (step) => [...visits.footprints(step)].join(" ");
  record(visits, 0, { a: 0, b: 1, "c#5": 3 });
  assert.deepEqual([3n, 0n, 2n, 9n].map(at), ["a b c0 c2", "a", "a b", "a b c0 c2"]);
  record(visits, 1, { a: 1, c2: 2 });
  assert.deepEqual([9n, 1n].map(at), ["a c2", "a"]);
});
