/** One view: paints frames onto its SVG, as Drawing.painted does on the server. */

import { write } from "../dom.js";
import { Camera } from "./camera.js";
import { isFar, isNamed, LEGIBLE, sizes } from "./detail.js";
import { Footprints } from "./footprints.js";
import { pointsOf, svgElement } from "./geometry.js";
import { GraphLayout } from "./graph.js";
import { Labels } from "./labels.js";
import { emptyLayers, LineLayout } from "./line/line.js";
import { Network } from "./network.js";
import { Tokens } from "./tokens.js";

const PAN = 250; // Milliseconds, at least, for the camera to follow.
const HURRIED = 120; // Frames that come sooner after one another would outrun any motion.
const SMALLEST_STRIP = 0.52; // A strip that must shrink further than this fills its height.
const LOW = 0.66; // A drawing whose room is too low for this scale takes its compact form, if it has one.
const OVERHANG = 26; // Units that a label or a flag stands out from its point, before it grows.
const REACH = 12; // Pixels from a dot, within which a pointer points at it.

export class View {
  /** @type {Layout | undefined} moves the parts to suit the view's size */ layout;
  /** @type {Map<string, SVGElement[]>} */ #parts = new Map();
  /** @type {Map<SVGElement, string>} */ #marked = new Map();
  #network;
  /** @type {Frame} */ #frame = { caption: "" };
  /** @type {SVGElement[]} */ #lit = [];
  #labels;
  #cells;
  #inOrder;
  #texts;
  #toggles;
  #painted = -Infinity;
  #scale = 0;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    /** @param {string} hook @returns {SVGElement[]} */
    const all = (hook) => [.../** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll(hook))];
    this.svg = svg;
    /** @type {Drawing} */ this.drawing = JSON.parse(svg.dataset.drawing ?? "");
    const { box, outline, line, graph } = this.drawing;
    const [[layer], [top]] = [all(".nodes"), all("[data-featured]")];
    this.detail = this.drawing.detail ?? { font: LEGIBLE, room: 1, pitch: 0 };
    this.#labels = layer && new Labels(layer, top, this.detail);
    this.#network = outline && new Network(svg, outline, this.#labels.nodes);
    if (line && this.drawing.brief) this.#labels.layer = emptyLayers(svg);
    [this.#cells] = all("[data-cells]");
    this.#texts = all("[data-text]");
    this.#toggles = all("[role][data-pressed]");
    for (const part of all("[data-mark]")) this.#marked.set(part, part.dataset.mark ?? "");
    this.#inOrder = all("[data-part]");
    for (const element of this.#inOrder) {
      // Not `dataset`, which is several times slower, and there can be thousands.
      for (const key of element.getAttribute("data-part")?.split(" ") ?? []) {
        if (!this.#parts.get(key)?.push(element)) this.#parts.set(key, [element]);
      }
    }
    if (this.#network && line) this.layout = new LineLayout(this, this.#network, line.row);
    else if (graph) this.layout = new GraphLayout(svg, box, graph);
    // So that a click that no pointer came before, as from a screen reader, is a move too.
    svg.addEventListener("click", (event) => this.partAt({ target: event.target }));
    this.tokens = new Tokens(this);
    this.footprints = new Footprints(this);
    this.camera = new Camera(svg, (window) => this.#see(window));
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!svg.isConnected) observer.disconnect();
      else if (contentRect.width && contentRect.height) this.#fit(contentRect);
    });
    observer.observe(svg.parentElement ?? svg);
  }

  /** @param {string} key */
  parts(key) {
    const found = this.#parts.get(key) ?? this.#find(key);
    if (found.length) this.#parts.set(key, found);
    return found;
  }

  /** A part that the drawing left out, or left without its ids. @param {string} key */
  #find(key) {
    const made = this.drawing.brief && this.layout?.make?.(key);
    return made || (this.drawing.brief && this.#network?.find(key)) || [];
  }

  /** @param {string} [name] @param {string} [token] which may have its own spot there */
  place(name, token) {
    if (!name) return undefined;
    const { places } = this.drawing;
    const found = this.layout?.place ? this.layout : this.#network;
    return places[`${token}@${name}`] ?? places[name] ?? found?.place?.(name);
  }

  /** The corners of a track. @param {string} key */
  track(key) {
    const track = this.parts(key).find((part) => part.hasAttribute("d"));
    return track && pointsOf(track);
  }

  /** In a view of a maze, the node or corridor at each position of the line. */
  get byPosition() {
    return this.#network?.at ?? [];
  }

  /** The parts that take the focus. */
  get stops() {
    if (this.drawing.brief) return this.#labels.nodes;
    return this.#inOrder.filter((part) => part.hasAttribute("tabindex"));
  }

  /** The part that a pointer means: a dot near it, or else the one under it. @param {Pick<Event, "target">} event */
  partAt(event) {
    const under =
      event.target instanceof Element
        ? event.target.closest("[data-part], .node, .corridor")
        : null;
    const aims =
      event instanceof PointerEvent &&
      !this.svg.closest(".editing") &&
      !under?.querySelector(".leader");
    const near = aims && this.#labels?.nearest(this.camera.pointAt(event), REACH / this.#scale);
    return this.ready(near || under);
  }

  /** @template {Element | null} T @param {T} part that is about to be used */
  ready(part) {
    if (part && this.drawing.brief) this.#network?.activate(part);
    return part;
  }

  /** Lights the parts that are pointed at, here or in another view. @param {string[]} keys */
  light(keys) {
    for (const element of this.#lit) element.classList.remove("lit");
    this.#lit = keys.flatMap((key) => this.parts(key));
    for (const element of this.#lit) element.classList.add("lit");
    this.#labels?.point(this.#lit);
  }

  /**
   * @param {Frame} whole of which a lane may be this view's own
   * @param {number} pace 1 for motion at its usual speed, less for quicker, and 0 for none
   */
  paint(whole, pace) {
    const frame = { ...whole, ...whole.lanes?.[this.svg.dataset.view ?? ""] };
    const hurried = performance.now() - this.#painted < HURRIED;
    const pan = hurried ? 0 : PAN * (pace || 1);
    [this.#painted, this.#frame] = [performance.now(), frame];
    this.#mark(frame.marks ?? {});
    this.look("uncoloured", !!frame.marks?.plain?.length);
    if (this.#cells) drawCells(this.#cells, frame.marks ?? {});
    for (const element of this.#texts) {
      write(element, frame.texts?.[element.dataset.text ?? ""] ?? "");
    }
    const walked = this.tokens.move(frame, hurried ? 0 : pace);
    const followed = this.#followed;
    const moved = walked !== undefined || this.place(frame.focus);
    if (followed && moved) this.camera.follow(followed, Math.max(walked ?? 0, pan));
    this.#feature();
  }

  /** Gives the whole drawing a class, or takes it away. @param {string} name @param {boolean} applies */
  look(name, applies) {
    this.svg.firstElementChild?.classList.toggle(name, applies);
  }

  get #followed() {
    return this.place(this.#frame.tokens?.walker) ?? this.place(this.#frame.focus);
  }

  #feature() {
    const { names = [], tokens = {}, texts = {} } = this.#frame;
    const prefix = this.drawing.outline?.ids.node;
    const named = names.flatMap((name) => this.parts(prefix + name));
    const walker = this.place(tokens.walker);
    this.#labels?.feature(
      this.#marked,
      named,
      walker,
      (name) => texts[prefix + name],
      this.tokens.points,
    );
    this.layout?.overview?.paint(this.#frame);
  }

  /** @param {{width: number, height: number}} room */
  #fit({ width, height }) {
    const { box: whole, compact, line } = this.drawing;
    const isCompact = compact !== undefined && height / whole[3] < Math.min(width / whole[2], LOW);
    const box = isCompact ? compact : whole;
    this.svg.classList.toggle("compact", isCompact);
    const cramped = this.svg.dataset.strip && width / box[2] < SMALLEST_STRIP;
    const scale = cramped ? Math.min(height / box[3], 1) : undefined;
    const fitted = this.layout?.fit(width, height) ?? { box, height, scale };
    this.svg.style.height = `${fitted.height}px`;
    this.#labels?.measure();
    this.tokens.replace();
    this.footprints.redraw();
    this.camera.retarget(this.#followed);
    this.camera.resize(
      this.#labels && !line ? padded(fitted.box, width, height, this.detail) : fitted.box,
      [width, fitted.height],
      fitted.scale,
    );
    this.#feature();
    this.svg.classList.add("fitted");
  }

  /** Detail follows scale. @param {Box} window */
  #see(window) {
    const { scale } = this.camera;
    if (scale !== this.#scale) {
      this.look("named", isNamed(this.detail, scale));
      this.look("dotted", !isNamed(this.detail, scale));
      this.look("far", !!this.#network && isFar(this.detail, this.drawing.strokes, scale));
      for (const [name, size] of Object.entries(sizes(this.detail, this.drawing.strokes, scale))) {
        this.svg.style.setProperty(`--${name}`, name === "small" ? `${size}px` : `${size}`);
      }
    }
    this.#scale = scale;
    this.layout?.show?.(window);
    this.#labels?.show({ scale, window });
  }

  /** @param {Record<string, string[]>} marks */
  #mark(marks) {
    /** @type {Map<SVGElement, string>} */ const marked = new Map();
    for (const [mark, keys] of Object.entries(marks)) {
      for (const element of keys.flatMap(unpack).flatMap((key) => this.parts(key))) {
        marked.set(element, marked.has(element) ? `${marked.get(element)} ${mark}` : mark);
      }
    }
    for (const element of this.#marked.keys()) {
      if (!marked.has(element)) delete element.dataset.mark;
    }
    for (const [element, mark] of marked) {
      if (this.#marked.get(element) !== mark) element.dataset.mark = mark;
    }
    this.#marked = marked;
    // A part such as a light tells screen readers whether it has the mark that it names.
    for (const element of this.#toggles) {
      const pressed = `${element.matches(`[data-mark~=${element.dataset.pressed}]`)}`;
      if (element.ariaPressed !== pressed) element.ariaPressed = pressed;
    }
  }
}

/** The box with room for the labels at its edge, which do not shrink. @param {Box} box @param {number} width @param {number} height @param {Detail} detail @returns {Box} */
function padded([x, y, across, down], width, height, { font }) {
  const edge = (OVERHANG * LEGIBLE) / font;
  const scale = Math.min((width - 2 * edge) / across, (height - 2 * edge) / down);
  const more = scale > 0 ? Math.max(edge / scale - 30, 0) : 0;
  return [x - more, y - more, across + 2 * more, down + 2 * more];
}

/** One path of squares for each mark. The cells' grid has a margin of one. @param {SVGElement} layer @param {Record<string, string[]>} marks */
function drawCells(layer, marks) {
  const [prefix, columns, size] = (layer.dataset.cells ?? "").split(" ");
  const paths = Object.entries(marks).flatMap(([mark, keys]) => {
    const cells = keys.filter((key) => key.startsWith(`${prefix}#`)).flatMap(unpack);
    const squares = cells.map((key) => {
      const cell = Number(key.slice(prefix.length));
      return `M${((cell % +columns) - 1) * +size},${(Math.floor(cell / +columns) - 0.5) * +size}h${size}`;
    });
    return cells.length ? [svgElement("path", { d: squares.join(""), "data-mark": mark })] : [];
  });
  if (paths.length || layer.firstChild) layer.replaceChildren(...paths);
}

/** A key such as "c#5" stands for one part for each set bit: "c0" and "c2". @param {string} key */
export function unpack(key) {
  const [prefix, digits] = key.split("#");
  if (!digits) return [key];
  const bits = [...BigInt(`0x${digits}`).toString(2)].reverse();
  return bits.flatMap((bit, index) => (bit === "1" ? [prefix + index] : []));
}
