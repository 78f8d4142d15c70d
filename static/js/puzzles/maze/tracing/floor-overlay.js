/** A maze off the square grid, as it lies over its picture. Points are shares of the picture's sides. */

export class FloorOverlay {
  #tracing;

  /** @param {FloorTracing} tracing */
  constructor(tracing) {
    this.#tracing = tracing;
    this.text = tracing.text;
    this.doubts = tracing.doubts;
    /** The width of a corridor. */
    this.corridor = tracing.corridor;
  }

  /** Where a square grid would have them. */
  get corners() {
    const points = this.#tracing.threads.flat();
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const shares = points.map((point) => point[axis]).sort((a, b) => a - b);
      return [(shares[0] ?? 0) - this.corridor / 2, (shares.at(-1) ?? 1) + this.corridor / 2];
    });
    return [left, right, right, left].map((x, corner) => [x, corner < 2 ? top : bottom]);
  }

  /** Each path's points, by its class. @param {number} ratio of width to height @returns {Shapes} */
  shapes(ratio) {
    const { threads, dead_ends, start, goal, doubtful } = this.#tracing;
    const reach = Math.max(0.4 * this.corridor, 0.012);
    const turns = [-1, -1, 1, 1, -1, -1];
    const square = (/** @type {number[]} */ [x, y]) =>
      turns.slice(1).map((turn, i) => [x + turn * reach, y + turns[i] * reach * ratio]);
    return {
      found: threads,
      "found-ends": dead_ends.map((point) => [point, point]),
      "found-start": start ? [square(start)] : [],
      "found-goal": goal ? [square(goal)] : [],
      doubtful: doubtful.map(square),
    };
  }
}
