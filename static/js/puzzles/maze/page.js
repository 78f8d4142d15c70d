/** The maze's page: the player, what Flatten plays, and the editing of walls in the 2D view. */

import { on } from "../../dom.js";
import { editor, modes, player, session } from "../../player/page.js";
import { playFlattening } from "./flattening.js";
import { bindTracing } from "./tracing.js";

const WELCOMED = "warpmaze-welcomed";
const ASK = "Click between two cells to build or remove a wall. Press Done to walk.";
const ASK_BLOCKS = "Click a block to build or remove it. Press Done to walk.";

/** The 2D view's measures, if there is one. */
function grid() {
  const [view, walls] = [player.stage.views.get("maze"), document.querySelector("[data-grid]")];
  if (!view || !walls) return undefined;
  const [width, height, size] = (walls.getAttribute("data-grid") ?? "").split(" ").map(Number);
  return { view, walls, width, height, size, blocks: walls.matches(".blocks") };
}

/**
 * The wall nearest to a pointer: its row and column in the text, and its outline in the view.
 * @param {MouseEvent} event
 */
function wallAt(event) {
  const maze = grid();
  if (modes.current !== editing || !maze) return undefined;
  const { size, width, height } = maze;
  const [x, y] = maze.view.camera.pointAt(event).map((length) => length / size);
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [inRow, inColumn] = [top >= 0 && top < height, left >= 0 && left < width];
  /** @param {number} row @param {number} column @param {number[]} box in cells */
  const wall = (row, column, box) => {
    const [x, y, w, h] = box.map((length) => length * size);
    return { row, column, outline: `M${x},${y}h${w}v${h}h${-w}z` };
  };
  if (maze.blocks) return inRow && inColumn ? wall(top, left, [left, top, 1, 1]) : undefined;
  const [nearX, nearY] = [Math.round(x), Math.round(y)];
  if (Math.abs(x - nearX) < Math.abs(y - nearY)) {
    const there = inRow && nearX >= 0 && nearX <= width;
    return there ? wall(2 * top + 1, 2 * nearX, [nearX - 0.08, top, 0.16, 1]) : undefined;
  }
  const there = inColumn && nearY >= 0 && nearY <= height;
  return there ? wall(2 * nearY, 2 * left + 1, [left, nearY - 0.08, 1, 0.16]) : undefined;
}

/** @type {import("../../player/modes.js").Mode} */
const editing = {
  name: "editing",
  button: "#edit",
  prompt: () => (grid()?.blocks ? ASK_BLOCKS : ASK),
  draw: drawGuides,
  erase() {
    for (const guide of document.querySelectorAll(".guides, .aim")) guide.remove();
  },
};

function drawGuides() {
  const maze = grid();
  if (!maze) return modes.cancel();
  const { width, height, size } = maze;
  const lines = [
    ...Array.from({ length: height + 1 }, (_, y) => `M0,${y * size}h${width * size}`),
    ...Array.from({ length: width + 1 }, (_, x) => `M${x * size},0v${height * size}`),
  ];
  maze.walls.insertAdjacentHTML("beforebegin", `<path class="guides" d="${lines.join("")}"/>`);
  maze.view.svg.insertAdjacentHTML("beforeend", '<path class="aim"/>');
}

/** Whether this browser is here for the first time. One that cannot remember is never told so. */
function isNewcomer() {
  try {
    const known = localStorage.getItem(WELCOMED);
    localStorage.setItem(WELCOMED, "1");
    return !known;
  } catch {
    return false;
  }
}

/** The example flattens itself once, as soon as its tab is in sight. */
function welcome() {
  if (document.hidden) document.addEventListener("visibilitychange", welcome, { once: true });
  else if (!session.steps.walk && isNewcomer()) playFlattening(player);
}

welcome();
bindTracing(session, editor);
editor.addEventListener("submitted", () => playFlattening(player));
on("click", "#edit", () => modes.toggle(editing));
on("pointermove", "[data-view=maze]", (_, event) => {
  document.querySelector(".aim")?.setAttribute("d", wallAt(event)?.outline ?? "");
});
on("click", "[data-view=maze]", (_, event) => {
  const wall = wallAt(event);
  if (wall) session.change("/_/maze/edit", { row: wall.row, column: wall.column });
});
