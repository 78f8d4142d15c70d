/** Every node is a dot. This gives some a label, as web/render/labels.py does in files. */

import { growth, isNamed, LABEL, setApart } from "./detail.js";
import { arrowhead, distance, holds, pathOf, pointsOf, svgElement } from "./geometry.js";

const FEATURED = ["last", "before", "hint", "wrong"]; // Marks, with the most important first.
const MAX_FEATURED = 12; // A mark on more nodes than this features none of them.

/** @typedef {{scale: number, window: Box}} Sight */

/** @param {Element} node */
const shapeOf = ({ classList }) =>
  ["flipped", "end"].find((shape) => classList.contains(shape)) ?? "junction";

export class Labels {
  /** @type {Map<Element, Point>} where nodes are, as far as that was asked */ #points = new Map();
  /** @type {Map<Element, Point>} where each label is */ #shown = new Map();
  /** @type {Element[]} the nodes that have a label at any scale */ #featured = [];
  /** @type {Element[]} */ #pointedAt = [];
  /** @type {Map<Element, Point | undefined>} where each token stands */ #tokens = new Map();
  /** @type {Point | undefined} */ #walker;
  /** @type {Sight | undefined} */ #sight;
  /** @type {(name: string) => string | undefined} */ #figureOf = () => undefined;
  #detail;
  #top;
  #arrows;
  #shapes;

  /** @param {Element} layer of the nodes @param {Element} top the layer above the walker @param {Detail} detail */
  constructor(layer, top, detail) {
    this.layer = layer;
    this.#top = top;
    this.#arrows = layer.parentNode?.querySelector(".arrows");
    this.#detail = detail;
    const shapes = [...(layer.closest("[data-view]")?.querySelectorAll("[data-shape]") ?? [])];
    this.#shapes = new Map(shapes.map((shape) => [shape.getAttribute("data-shape"), shape]));
    // The server has labelled them for a page without scripts.
    for (const old of layer.parentNode?.querySelectorAll(".label, .leader") ?? []) old.remove();
    /** @param {Element} node */ const index = (node) => Number(node.getAttribute("data-index"));
    for (const node of [...top.children].sort((a, b) => index(a) - index(b))) {
      layer.insertBefore(node, layer.children[index(node)] ?? null);
    }
    this.nodes = /** @type {SVGElement[]} */ ([...layer.children]);
  }

  /** Takes up the nodes' places, after they have changed. */
  measure() {
    for (const node of this.#shown.keys()) this.#label(node);
    this.#points.clear();
  }

  /** @param {Element} node */
  #at = (node) => {
    const point = this.#points.get(node) ?? pointsOf(node)[0];
    this.#points.set(node, point);
    return point;
  };

  /**
   * @param {Map<Element, string>} marked @param {Element[]} named by the sentence
   * @param {Point | undefined} walker @param {(name: string) => string | undefined} figureOf
   * @param {Map<Element, Point | undefined>} tokens
   */
  feature(marked, named, walker, figureOf, tokens) {
    for (const [token, point] of tokens) {
      const moved = `${point}` !== `${this.#tokens.get(token)}`;
      if (point && moved && token.hasAttribute("data-corner")) clearOfCorridors(token, point);
    }
    const directed = [...marked].filter(([, marks]) => marks.includes("directed"));
    this.#arrows?.replaceChildren(...directed.map(([corridor]) => arrowOn(corridor)));
    this.#tokens = tokens;
    this.#figureOf = figureOf;
    const nodes = [...marked].filter(([part]) => part.hasAttribute("data-node"));
    const groups = FEATURED.map((mark) => nodes.filter(([, marks]) => marks.includes(mark)));
    const few = groups.filter((group) => group.length <= MAX_FEATURED).flat();
    this.#featured = [...new Set([...few.map(([node]) => node), ...named])];
    this.#walker = walker;
    this.show();
  }

  /** @param {Element[]} parts */
  point(parts) {
    this.#pointedAt = parts.filter((part) => part.hasAttribute("data-node"));
    this.show();
  }

  /** The node within so many units of a point, if they are only dots. @param {Point} point @param {number} reach */
  nearest(point, reach) {
    if (!this.#sight || isNamed(this.#detail, this.#sight.scale)) return undefined;
    let [found, least] = [/** @type {Element | undefined} */ (undefined), reach];
    for (const node of this.nodes) {
      const far = distance(point, this.#at(node));
      if (far < least) [found, least] = [node, far];
    }
    return found;
  }

  /** @param {Sight} [sight] if that has changed */
  show(sight = this.#sight) {
    this.#sight = sight;
    if (!sight) return;
    const { scale, window } = sight;
    const [named, gap] = [isNamed(this.#detail, scale), 1.15 * LABEL * growth(this.#detail, scale)];
    const at = this.#at;
    /** @param {Element} node */ const inSight = (node) => holds(window, at(node), 4 * LABEL);
    const featured = this.#featured.filter(inSight);
    const points = featured.map(at);
    const spots = named ? points : setApart(points, this.#walker, gap, window);
    // A close-up keeps only the nodes that are near in these layers.
    const drawn = named ? [...this.layer.children, ...this.#top.children] : [];
    const labelled = [...drawn.filter(inSight), ...this.#pointedAt];
    const wanted = new Map(labelled.map((node) => [node, at(node)]));
    for (const [index, node] of featured.entries()) wanted.set(node, spots[index]);
    for (const node of this.#shown.keys()) if (!wanted.has(node)) this.#label(node);
    for (const [node, spot] of wanted) {
      const old = this.#shown.get(node);
      if (!old || distance(old, spot) > 0) this.#label(node, spot, at(node));
      this.#figure(node);
    }
    this.#raise([...featured.reverse(), ...(named ? [] : this.#pointedAt)]);
    this.#perch([...wanted].filter(([node]) => shapeOf(node) === "junction").map(([, at]) => at));
  }

  /** A token that would cover a letter sits on its rim. @param {Point[]} letters */
  #perch(letters) {
    for (const [token, point] of this.#tokens) {
      token.classList.toggle("perched", !!point && letters.some((at) => distance(at, point) < 1));
    }
  }

  /** Writes the frame's figure, such as a distance, on a node's label. @param {Element} node */
  #figure(node) {
    const text = this.#figureOf(node.getAttribute("data-node") ?? "") ?? "";
    const old = node.querySelector(".tally");
    if (text === (old?.textContent ?? "")) return;
    old?.remove();
    if (!text) return;
    const [badge, width] = [svgElement("g", { class: "tally" }), 8 * text.length + 7];
    const [x, y] = shapeOf(node) === "end" ? [-13, -23] : [13, 8]; // Clear of a name.
    const written = svgElement("text", { x, y: y + 12 });
    written.textContent = text;
    const box = { x: x - width / 2, y, width, height: 15, rx: 7.5 };
    badge.append(svgElement("rect", box), written);
    node.lastElementChild?.append(badge);
  }

  /** Moving an element takes away its focus, so that is given back. @param {Element[]} nodes */
  #raise(nodes) {
    const focused = this.layer.parentElement?.querySelector(":focus");
    this.layer.append(...[...this.#top.children].filter((node) => !nodes.includes(node)));
    this.#top.append(...nodes.filter((node) => node.parentNode !== this.#top));
    if (focused instanceof SVGElement && !focused.matches(":focus")) {
      focused.focus({ preventScroll: true });
    }
  }

  /** Without a spot, the node is left a dot. @param {Element} node @param {Point} [spot] */
  #label(node, spot, point = spot) {
    while (node.childElementCount > 1) node.lastElementChild?.remove();
    this.#shown.delete(node);
    if (!spot || !point) return;
    const text = node.getAttribute("data-label") ?? node.getAttribute("data-node") ?? "";
    const shape = this.#shapes.get(shapeOf(node));
    const kind = `label w${Math.min(text.length, 4)}`;
    const label = svgElement("g", { class: kind, transform: `translate(${spot.join(" ")})` });
    label.append(...[...(shape?.children ?? [])].map((piece) => piece.cloneNode()));
    const [written, note] = label.querySelectorAll("text");
    written.textContent = text;
    note.textContent = node.getAttribute("data-note");
    if (!note.textContent) note.remove();
    const [x, y] = node.getAttribute("data-note-at")?.split(" ") ?? [];
    if (y) for (const [key, value] of Object.entries({ x, y })) note.setAttribute(key, value);
    if (spot !== point)
      node.append(svgElement("path", { class: "leader", d: pathOf([point, spot]) }));
    node.append(label);
    this.#shown.set(node, spot);
  }
}

/** In its colour. On a long one it is past the middle, where edges cross. @param {Element} corridor */
function arrowOn(corridor) {
  const whole = pointsOf(corridor);
  const legs = whole.slice(1).map((end, n) => [whole[n], end]);
  const [straight] = legs.sort((a, b) => distance(b[0], b[1]) - distance(a[0], a[1]));
  const points = distance(straight[0], straight[1]) > LABEL ? straight : whole; // Off any corner.
  const share = distance(points[0], points[points.length - 1]) > 4 * LABEL ? 0.64 : 0.5;
  const d = pathOf(arrowhead(points, 2, share));
  return svgElement("path", { class: corridor.classList[1], d });
}

/** A flag is mirrored if a corridor runs through its own corner, and none through the other. @param {Element} flag @param {Point} point */
function clearOfCorridors(flag, [x, y]) {
  const near = flag.parentElement?.querySelectorAll(`.corridor[d*="${x},${y}"]`) ?? [];
  const corners = [...near]
    .map(pointsOf)
    .flatMap((points) => [points, [...points].reverse()])
    .filter(([end]) => distance(end, [x, y]) < 1)
    .map(([end, onward]) => `${Math.sign(onward[0] - end[0])} ${Math.sign(onward[1] - end[1])}`);
  const crossed = corners.includes(flag.getAttribute("data-corner") ?? "");
  flag.classList.toggle("mirrored", crossed && !corners.includes("-1 -1"));
}
