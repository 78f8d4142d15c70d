import assert from "node:assert/strict";
import { test } from "node:test";
import { appended } from "../../static/js/writing/drafts.js";

test("a fence that was left open is closed before a block is added", () => {
  for (const [text, closing] of [
    ["```python\nx = 1", "\n```"],
    ["```python\nx = 1\n", "```"],
    ["````\n```\nx\n```", "\n````"],
    ["~~~\n```", "\n~~~"],
    ["```\n```python", "\n```"],
    ["```\n    ```", "\n```"],
    ["- ```\n  x", "\n  ```"],
  ]) {
    assert.equal(appended(text, "new"), `${text}${closing}\n\nnew`);
  }
});

test("any other text gains only a blank line", () => {
  for (const text of ["# A", "```\nx\n````", "```a``` b", "    ```", "> ```", "1. ```\n   ```"]) {
    for (const end of ["", "\n", "\n\n"])
      assert.equal(appended(text + end, "new"), `${text}\n\nnew`);
  }
});
