/** The editing of walls in the 2D view. A click builds or removes the wall that the aim shows. */

import { on } from "../../dom.js";
import { modes, player, session } from "../../player/page.js";
import { call, report } from "../../server.js";

const ASK = "Click between two cells to build or remove a wall. Press Done to walk.";
const ASK_BLOCKS = "Click a block to build or remove it. Press Done to walk.";

/**
 * @typedef {object} Places where walls can stand, in the view's units
 * @property {string} path to which a change is sent
 * @property {string} guides a path along them all
 * @property {(point: number[]) => {outline: string, fields: Record<string, number>} | undefined} near
 * @property {boolean} [thin] whether an outline is a line, and not an area
 */

/** @type {Places | undefined} */ let places;
/** @type {{tiling: string, sides: Promise<number[][][]>} | undefined} */ let fetched;

/** A wall is named by its row and column in the text. @param {Element} walls @returns {Places} */
function onGrid(walls) {
  const [width, height, size] = (walls.getAttribute("data-grid") ?? "").split(" ").map(Number);
  /** @param {number} row @param {number} column @param {number[]} box in cells */
  const wall = (row, column, box) => {
    const [x, y, w, h] = box.map((length) => length * size);
    return { fields: { row, column }, outline: `M${x},${y}h${w}v${h}h${-w}z` };
  };
  return {
    path: "/_/maze/edit",
    guides: [
      ...Array.from({ length: height + 1 }, (_, y) => `M0,${y * size}h${width * size}`),
      ...Array.from({ length: width + 1 }, (_, x) => `M${x * size},0v${height * size}`),
    ].join(""),
    near(point) {
      const [x, y] = point.map((length) => length / size);
      const [left, top] = [Math.floor(x), Math.floor(y)];
      const [inRow, inColumn] = [top >= 0 && top < height, left >= 0 && left < width];
      if (walls.matches(".blocks"))
        return inRow && inColumn ? wall(top, left, [left, top, 1, 1]) : undefined;
      const [nearX, nearY] = [Math.round(x), Math.round(y)];
      if (Math.abs(x - nearX) < Math.abs(y - nearY)) {
        const there = inRow && nearX >= 0 && nearX <= width;
        return there ? wall(2 * top + 1, 2 * nearX, [nearX - 0.08, top, 0.16, 1]) : undefined;
      }
      const there = inColumn && nearY >= 0 && nearY <= height;
      return there ? wall(2 * nearY, 2 * left + 1, [left, nearY - 0.08, 1, 0.16]) : undefined;
    },
  };
}

/**
 * A wall is named by its number among the cells' sides.
 * @param {Element} walls @param {number[][][]} listed in the plan's units @returns {Places}
 */
function onSides(walls, listed) {
  const size = Number(walls.getAttribute("data-plan"));
  const sides = listed.map((points) => points.map(([x, y]) => [x * size, y * size]));
  const outlines = sides.map((points) => `M${points.join(" ")}`);
  return {
    path: "/_/maze/sides",
    thin: true,
    guides: outlines.join(""),
    near(point) {
      const distances = sides.map((points) => distanceTo(points, point));
      const least = distances.reduce((a, b) => Math.min(a, b));
      const side = distances.indexOf(least);
      return least <= size ? { fields: { side }, outline: outlines[side] } : undefined;
    },
  };
}

/** @param {number[][]} line @param {number[]} point */
function distanceTo(line, [x, y]) {
  const pieces = line.slice(1).map(([x1, y1], index) => {
    const [x0, y0] = line[index];
    const [dx, dy] = [x1 - x0, y1 - y0];
    // Stopping short of the ends tells apart the walls that meet at a corner.
    const along = Math.max(
      0.02,
      Math.min(0.98, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)),
    );
    return Math.hypot(x0 + along * dx - x, y0 + along * dy - y);
  });
  return Math.min(...pieces);
}

const drawnWalls = () => document.querySelector("[data-view=maze] :is([data-grid], [data-plan])");

/** @type {import("../../player/modes.js").Mode} */
const editing = {
  name: "editing",
  button: "#edit",
  prompt: () => (drawnWalls()?.matches(".blocks") ? ASK_BLOCKS : ASK),
  draw() {
    const [walls, button] = [drawnWalls(), document.getElementById("edit")];
    if (!walls || !button) return modes.cancel();
    const tiling = button.dataset.sides;
    if (!tiling) return drawGuides(walls, onGrid(walls));
    if (fetched?.tiling !== tiling) {
      [places, fetched] = [undefined, { tiling, sides: call(`/_/maze/sides/${tiling}`) }];
    }
    fetched.sides.then(
      (sides) => drawGuides(walls, onSides(walls, sides)),
      (error) => {
        modes.cancel();
        report(error);
      },
    );
  },
  erase: eraseGuides,
};

function eraseGuides() {
  for (const guide of document.querySelectorAll(".guides, .aim")) guide.remove();
}

/** @param {Element} walls @param {Places} found */
function drawGuides(walls, found) {
  if (modes.current !== editing || !walls.isConnected) return;
  places = found;
  eraseGuides();
  walls.insertAdjacentHTML("beforebegin", `<path class="guides" d="${found.guides}"/>`);
  const aim = `<path class="aim${found.thin ? " thin" : ""}"/>`;
  walls.closest("svg")?.insertAdjacentHTML("beforeend", aim);
}

/** @param {MouseEvent} event */
function wallAt(event) {
  const view = modes.current === editing ? player.stage.views.get("maze") : undefined;
  return view && places?.near(view.camera.pointAt(event));
}

export function bindWalls() {
  on("click", "#edit", () => modes.toggle(editing));
  on("pointermove", "[data-view=maze]", (_, event) => {
    document.querySelector(".aim")?.setAttribute("d", wallAt(event)?.outline ?? "");
  });
  on("click", "[data-view=maze]", (_, event) => {
    const wall = wallAt(event);
    if (places && wall) session.change(places.path, wall.fields);
  });
}
