/** A square grid as it lies over its picture. Points are shares of the picture's width and height. */

const WALLS = "#|-";

/**
 * The perspective that takes the unit square to these corners.
 * @param {number[][]} corners clockwise from the top left
 * @returns {(u: number, v: number) => number[]}
 */
function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - sy * (x3 - x2)) / area;
  const h = (sy * (x1 - x2) - sx * (y1 - y2)) / area;
  return (u, v) => {
    const [first, right, below] = [1 - u - v, u * (1 + g), v * (1 + h)];
    const w = first + right + below;
    return [(first * x0 + right * x1 + below * x3) / w, (first * y0 + right * y1 + below * y3) / w];
  };
}

/** Mends fit any reading whose grid has the same name. @param {Review["tracing"]} tracing */
export const gridName = (tracing) =>
  tracing && "xs" in tracing ? `${tracing.blocks} ${tracing.xs.length} ${tracing.ys.length}` : "";

export class GridOverlay {
  #tracing;
  #project;
  /** @type {string[][]} the characters of the text */ #signs;
  /** @type {number[][]} those doubtful places that have not been clicked */ #doubtful;
  #mends;

  /** @param {Tracing} tracing @param {Mend[]} mends */
  constructor(tracing, mends) {
    this.#mends = mends;
    this.corners = tracing.corners;
    this.#tracing = tracing;
    this.#project = perspective(tracing.corners);
    this.#signs = tracing.text.split("\n", tracing.ys.length).map((row) => [...row]);
    for (const { row, column, sign } of mends) this.#signs[row][column] = sign;
    this.#doubtful = tracing.doubtful.filter(
      ([row, column]) => !mends.some((mend) => mend.row === row && mend.column === column),
    );
  }

  get text() {
    return this.#signs.map((row) => `${row.join("")}\n`).join("");
  }

  /** Columns and rows, of blocks or of cells. */
  get size() {
    const { xs, ys, blocks } = this.#tracing;
    return [xs, ys].map(({ length }) => (blocks ? length : (length - 1) / 2));
  }

  /** The width of a corridor. */
  get corridor() {
    return 1 / Math.max(...this.size);
  }

  /** The reader's first doubt names the doubtful places, and a mend may have ended the others. */
  get doubts() {
    const { doubts, doubtful, text } = this.#tracing;
    const { length } = this.#doubtful;
    const places = length === 1 ? "The yellow place" : `The ${length} yellow places`;
    const others = doubts.slice(doubtful.length ? 1 : 0);
    return [
      ...(length ? [`${places} could be wall or floor.`] : []),
      ...others.filter((doubt) => this.text === text || doubt.includes("poorly")),
    ];
  }

  /** With one that builds or removes the wall nearest to a point, if any is near. @param {number[]} point */
  mendsWith([x, y]) {
    /** @param {number[]} point */
    const distance = ([a, b]) => Math.hypot(a - x, b - y);
    const away = (/** @type {number[]} */ [row, column]) => distance(this.#at(row, column));
    const [row, column] = this.#places().reduce((a, b) => (away(b) < away(a) ? b : a));
    if (away([row, column]) > Math.max(...this.#square(row, column).map(distance)) / 1.5)
      return this.#mends;
    const wall = this.#tracing.blocks ? "#" : row % 2 ? "|" : "-";
    const sign = this.#signs[row][column] === wall ? " " : wall;
    return [...this.#mends, { row, column, sign }];
  }

  /** Each path's points, by its class. @returns {Shapes} */
  shapes() {
    const holding = (/** @type {string} */ signs) =>
      this.#signs.flatMap((line, row) =>
        line.flatMap((sign, column) => (signs.includes(sign) ? [[row, column]] : [])),
      );
    return {
      found: holding(WALLS).flatMap(([row, column]) => this.#strokes(row, column)),
      "found-start": holding("S").map(([row, column]) => this.#square(row, column, 0.7)),
      "found-goal": holding("G").map(([row, column]) => this.#square(row, column, 0.7)),
      doubtful: this.#doubtful.map(([row, column]) => this.#square(row, column, 0.6)),
    };
  }

  /** Where a wall can be. */
  #places() {
    const all = this.#signs.flatMap((line, row) => line.map((_, column) => [row, column]));
    return all.filter(([row, column]) => this.#tracing.blocks || (row + column) % 2);
  }

  /** A thin wall goes from post to post, and a block to its neighbours. @param {number} row @param {number} column */
  #strokes(row, column) {
    if (!this.#tracing.blocks) {
      const [down, across] = [row % 2, column % 2];
      return [[this.#at(row - down, column - across), this.#at(row + down, column + across)]];
    }
    const ends = [0, 1].map((down) => [row + down, column + 1 - down]);
    return ends.map(([r, c]) => {
      const joined = this.#signs[r]?.[c] === "#";
      return [this.#at(row, column), joined ? this.#at(r, c) : this.#at(row, column)];
    });
  }

  /** @param {number} row @param {number} column @param {number} [reach] in places */
  #square(row, column, reach = 1) {
    const { xs, ys } = this.#tracing;
    const [dx, dy] = [reach / xs.length, reach / ys.length];
    const turns = [-1, -1, 1, 1, -1, -1];
    return turns
      .slice(1)
      .map((x, i) => this.#project(xs[column] + x * dx, ys[row] + turns[i] * dy));
  }

  /** @param {number} row @param {number} column */
  #at(row, column) {
    return this.#project(this.#tracing.xs[column], this.#tracing.ys[row]);
  }
}
