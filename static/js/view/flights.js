/** Threads that lift out of one view, take the shape that they have in another, and drop into it. */

import { animate } from "./animation.js";
import { along, pathOf, pointsOf, svgElement } from "./geometry.js";
import { aloft, cornerShares, ease, paired, thinned, turn } from "./motion.js";
import { unpack } from "./view.js";

const OVERVIEW = { width: 4, radius: 1 }; // Pixels, of a thread and a node that lie in one.
const LEAST_RADIUS = 2; // A smaller node would be only a speck on its thread.

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./stage.js").Stage} Stage */
/**
 * A segment of the line. Its share of its own flight is 0 in the source, and 1 in the target.
 * @typedef {{positions: number[], share: number, flies: boolean, copy?: Copy}} Thread
 * @typedef {{group: SVGElement, paths: SVGElement[], nodes: NodeCopy[]}} Copy
 * @typedef {{element: SVGElement, radius: number}} NodeCopy
 */

/**
 * @param {Stage} stage @param {NonNullable<Frame["flights"]>} flights @param {number} milliseconds
 * @returns {() => void} lands them at once
 */
export function fly(stage, flights, milliseconds) {
  const all = flights.filter((it) => canFly(stage, it)).map((it) => new Flight(stage, it));
  /** @param {number} share */
  function draw(share) {
    for (const flight of all) share < 1 ? flight.show(share) : flight.end();
  }
  draw(0);
  const stop = animate(milliseconds, draw, (time) => time);
  return () => {
    stop();
    draw(1);
  };
}

/** Whether both its views are shown. @param {Stage} stage @param {NonNullable<Frame["flights"]>[0]} flight */
export const canFly = ({ views }, [, ...ends]) =>
  ends.every((name) => views.get(name)?.drawing.outline && views.get(name)?.svg.clientWidth);

/** The threads leave one after another. Only those in the air are copied, into a layer above the views. */
export class Flight {
  #sky = svgElement("svg", { class: "flights flying", "aria-hidden": "true" });
  #layer = svgElement("g", { class: "view" });
  #resizes = new ResizeObserver(() => this.#draw());
  #pans = new MutationObserver(() => this.#draw());
  #ended = new AbortController();
  /** @type {Thread[]} */ #threads;
  #source;
  #target;

  /** @param {Stage} stage @param {NonNullable<Frame["flights"]>[0]} flight that `canFly` */
  constructor({ root, views }, [keys, from, to]) {
    const [source, target] = [from, to].map((name) => /** @type {View} */ (views.get(name)));
    const { walls, ids } = /** @type {Outline} */ (source.drawing.outline);
    this.#source = new Berth(source, "lifted");
    this.#target = new Berth(target, "awaited");
    this.#threads = unpack(keys).map((key) => {
      const [left, right] = [0, 1].map((side) => walls[+key.slice(ids.segment.length) + side]);
      const positions = Array.from({ length: right - left - 1 }, (_, index) => left + 1 + index);
      return { positions, share: 0, flies: false };
    });
    for (const thread of thinned(this.#threads)) thread.flies = true;
    for (const thread of this.#threads) this.#target.hold(thread, false);
    this.#sky.append(this.#layer);
    root.append(this.#sky);
    // The views may be resized, panned or scrolled while the threads hang still.
    for (const svg of [source.svg, target.svg, this.#sky]) {
      this.#resizes.observe(svg);
      this.#pans.observe(svg, { attributeFilter: ["viewBox"] });
    }
    const { signal } = this.#ended;
    root.addEventListener("scroll", () => this.#draw(), { capture: true, signal });
  }

  /** @param {number} share of the whole flight, in any order */
  show(share) {
    if (this.#ended.signal.aborted) return;
    for (const [index, thread] of this.#threads.entries()) {
      const [old, now] = [thread.share, turn(share, index, this.#threads.length)];
      if ((old === 0) !== (now === 0)) this.#source.hold(thread, now === 0);
      if ((old === 1) !== (now === 1)) this.#target.hold(thread, now === 1);
      thread.share = now;
    }
    this.#draw();
  }

  /** Leaves both views as they were. */
  end() {
    this.#ended.abort();
    for (const watcher of [this.#resizes, this.#pans]) watcher.disconnect();
    for (const berth of [this.#source, this.#target]) berth.restore();
    this.#sky.remove();
  }

  #draw() {
    const screen = /** @type {SVGSVGElement} */ (this.#sky).getScreenCTM();
    if (!screen) return;
    const toSky = DOMMatrix.fromMatrix(screen).inverse();
    for (const berth of [this.#source, this.#target]) berth.measure(toSky);
    const awaited = this.#threads.filter(({ share }) => share < 1).map((it) => it.positions);
    this.#target.view.layout?.overview?.leaveEmpty(awaited[0]?.[0], awaited.at(-1)?.at(-1));
    for (const thread of this.#threads) {
      if (thread.flies && thread.share > 0 && thread.share < 1) this.#drawThread(thread);
      else {
        thread.copy?.group.remove();
        thread.copy = undefined;
      }
    }
  }

  /** @param {Thread} thread */
  #drawThread(thread) {
    const many = this.#threads.length > 1;
    const [from, to] = [this.#source, this.#target].map((berth) => berth.lay(thread, many));
    const tracks = from.tracks.map((track, index) => pairs(track, to.tracks[index]));
    const olds = [...from.nodes, ...tracks.flat().map(([old]) => old)];
    const news = [...to.nodes, ...tracks.flat().map(([, anew]) => anew)];
    const [shapes, width] = aloft(olds, news, [from.width, to.width], thread.share);
    thread.copy ??= this.#copy(thread);
    const { group, nodes, paths } = thread.copy;
    group.style.strokeWidth = `${width}`;
    for (const [index, { element, radius }] of nodes.entries()) {
      const [old, anew] = [from.radii[index], to.radii[index]];
      const size = old + (anew - old) * ease(thread.share);
      const scale = size < LEAST_RADIUS ? 0 : size / radius;
      element.setAttribute("transform", `translate(${shapes[index][0]}) scale(${scale})`);
    }
    const pieces = shapes.slice(nodes.length).map(pathOf);
    for (const [index, path] of paths.entries()) {
      path.setAttribute("d", pieces.splice(0, tracks[index].length).join(""));
    }
  }

  /** @param {Thread} thread @returns {Copy} */
  #copy({ positions }) {
    const [source, target] = [this.#source, this.#target];
    const paths = positions.filter(isCorridor).map((at) => {
      const track = source.parts[at];
      const path = svgElement("path", { class: `corridor ${track.classList[1]}` });
      if (track.matches("[data-mark~=plain]")) path.dataset.mark = "aloft";
      return path;
    });
    const nodes = positions.filter(isNode).map((at) => {
      const label = source.label(at) ?? target.label(at);
      return copyOfNode(source.parts[at], label);
    });
    const group = svgElement("g", {});
    group.classList.toggle("uncoloured", !!source.parts[positions[0]].closest(".uncoloured"));
    group.append(...paths, ...nodes.map(({ element }) => element));
    this.#layer.append(group);
    return { group, paths, nodes };
  }
}

/** A view at one end of a flight. */
class Berth {
  /** @type {Map<Element, number>} how many threads lie on each part; a junction can have several */
  #held = new Map();
  #whenEmpty;
  #matrix = new DOMMatrix();
  #overviewMatrix = new DOMMatrix();
  #sight = { left: 0, right: 0 };

  /** @param {View} view @param {string} whenEmpty the class of a part that no thread lies on */
  constructor(view, whenEmpty) {
    this.view = view;
    this.parts = view.byPosition;
    this.#whenEmpty = whenEmpty;
    for (const part of this.parts.filter(Boolean)) this.#count(part, 1);
  }

  /** @param {Thread} thread @param {boolean} isHere */
  hold({ positions }, isHere) {
    for (const part of positions.map((at) => this.parts[at])) {
      part.classList.toggle(this.#whenEmpty, !this.#count(part, isHere ? 1 : -1));
    }
  }

  restore() {
    for (const [part, count] of this.#held) if (!count) part.classList.remove(this.#whenEmpty);
    this.#held.clear();
    this.view.layout?.overview?.leaveEmpty();
  }

  /** Finds where the view is now. @param {DOMMatrix} toSky */
  measure(toSky) {
    const { svg, layout } = this.view;
    const { left, right } = svg.getBoundingClientRect();
    this.#matrix = toSky.multiply(svg.getScreenCTM() ?? undefined);
    this.#overviewMatrix = toSky.multiply(layout?.overview?.screenMatrix ?? undefined);
    this.#sight = { left: moved([left, 0], toSky)[0], right: moved([right, 0], toSky)[0] };
  }

  /**
   * Where a thread lies here, in the sky's pixels. One of many that a close-up has no room for
   * lies in the overview. A track is in two pieces if it runs from one row into the next.
   * @param {Thread} thread @param {boolean} isOneOfMany
   */
  lay({ positions }, isOneOfMany) {
    const [stops, corridors] = [positions.filter(isNode), positions.filter(isCorridor)];
    const overview = isOneOfMany ? this.view.layout?.overview : undefined;
    const [{ left, right }, scale] = [this.#sight, this.#matrix.a];
    const points = stops.map((at) => moved(pointsOf(this.parts[at])[0], this.#matrix));
    if (overview && !points.some(([x]) => left <= x && x <= right)) {
      return {
        nodes: stops.map((at) => [moved(overview.point(at), this.#overviewMatrix)]),
        tracks: corridors.map((at) =>
          overview
            .rows(at - 1, at + 1)
            .map((row) => row.map((p) => moved(p, this.#overviewMatrix))),
        ),
        radii: stops.map(() => OVERVIEW.radius),
        width: OVERVIEW.width,
      };
    }
    return {
      nodes: points.map((point) => [point]),
      tracks: corridors.map((at) =>
        piecesOf(this.parts[at]).map((piece) => piece.map((point) => moved(point, this.#matrix))),
      ),
      radii: stops.map((at) => this.#radius(at) * scale),
      width: Math.max(this.#size("corridor") * scale, 2),
    };
  }

  /** A node's label, unless the view is so small that it shows dots. @param {number} at */
  label(at) {
    return this.parts[at].closest(".named") && this.parts[at].querySelector(".label");
  }

  /** @param {number} at */
  #radius(at) {
    const [node, body] = [this.parts[at], this.label(at)?.querySelector(".body")];
    const grows = body && !node.matches(".end");
    return radiusOf(body ?? node.firstElementChild) * (grows ? this.#size("growth") : 1);
  }

  /** @param {string} name */
  #size(name) {
    return Number(this.view.svg.style.getPropertyValue(`--${name}`));
  }

  /** @param {Element} part @param {number} more */
  #count(part, more) {
    const count = (this.#held.get(part) ?? 0) + more;
    this.#held.set(part, count);
    return count;
  }
}

/** It looks like the node, but is no part of a view. @param {Element} node @param {Element | null} label @returns {NodeCopy} */
function copyOfNode(node, label) {
  const element = svgElement("g", { class: node.getAttribute("class") ?? "" });
  element.classList.remove("lifted", "lit");
  element.dataset.mark = node.getAttribute("data-mark")?.match(/last|before/)?.[0] ?? "";
  const look = /** @type {Element} */ ((label ?? node.children[0]).cloneNode(true));
  for (const place of ["transform", "cx", "cy"]) look.removeAttribute(place);
  for (const extra of look.querySelectorAll(".halo, .aside, .note, .tally")) extra.remove();
  element.append(look);
  return { element, radius: radiusOf(look.querySelector(".body") ?? look) };
}

/** Each piece of a track in one view, with the same stretch in another. @param {Point[][]} olds @param {Point[][]} news */
function pairs(olds, news) {
  const count = Math.max(olds.length, news.length);
  const [from, to] = [olds, news].map((it) => (it.length < count ? halves(it[0]) : it));
  return from.map((piece, index) => paired(piece, to[index]));
}

/** @param {Point[]} points @returns {Point[][]} */
function halves(points) {
  const middle = along(points, 0.5);
  const index = cornerShares(points).filter((share) => share < 0.5).length;
  return [
    [...points.slice(0, index), middle],
    [middle, ...points.slice(index)],
  ];
}

/** @param {Element} track @returns {Point[][]} */
function piecesOf(track) {
  const points = pointsOf(track);
  const isBroken = track.getAttribute("d")?.includes("M", 1);
  return isBroken ? [points.slice(0, 2), points.slice(2)] : [points];
}

/** @param {number} position */
const isNode = (position) => position % 2 === 1;

/** @param {number} position */
const isCorridor = (position) => !isNode(position);

/** @param {Element | null} circle */
const radiusOf = (circle) => Number(circle?.getAttribute("r")) || 1;

/** @param {Point} point @param {DOMMatrix} matrix @returns {Point} */
const moved = ([x, y], { a, d, e, f }) => [a * x + e, d * y + f];
