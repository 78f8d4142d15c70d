/** The live preview. A block or a figure that has not changed stays in the page, as it is. */

import { WarpMaze } from "../figure/element.js";
import { colourProse } from "../figure/prose.js";
import { call } from "../server.js";

/**
 * See web/articles/preview.py.
 * @typedef {{message: string, line: number | null}} Mistake
 * @typedef {{key: string, html?: string, mistake?: Mistake, named?: Record<string, string[]>}} Slot
 * @typedef {{body: string, lines: number[], figures: Slot[], mistakes: Mistake[]}} Previewed
 */

export class ArticlePreview {
  #root;
  /** @type {Map<string, HTMLElement>} by their keys */ #figures = new Map();
  /** @type {WeakMap<Element, string>} the HTML that each block came as */ #sources = new WeakMap();
  /** @type {number[]} the line at which each block begins */ #lines = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** One at a time, since the server leaves out the figures that are here. @param {string} markdown */
  async show(markdown) {
    /** @type {Previewed} */
    const told = await call("/_/write/preview", { markdown, have: [...this.#figures.keys()] });
    const old = [...this.#figures.values()];
    this.#figures = new Map(told.figures.map((slot) => [slot.key, this.#figure(slot)]));
    const figures = [...this.#figures.values()];
    // While a fence is being retyped, what follows its figure does not jump.
    for (const [number, figure] of figures.entries()) {
      if (figure.matches("[data-mistake]") && old.length === figures.length) {
        figure.style.minHeight ||= `${old[number].offsetHeight}px`;
      }
    }
    this.#arrange(this.#blocks(told.body, figures));
    for (const slot of this.#root.querySelectorAll("[data-slot]")) {
      slot.replaceWith(figures[Number(slot.getAttribute("data-slot"))]); // Within a list or a quote.
    }
    for (const [number, element] of figures.entries()) {
      if (element instanceof WarpMaze && element.figure) {
        element.figure.named = told.figures[number].named ?? {};
      }
    }
    colourProse();
    this.#lines = told.lines;
    return told.mistakes;
  }

  /** Brings the block that a line has made into sight. @param {number} line */
  reveal(line) {
    const before = this.#lines.filter((first) => first <= line).length;
    this.#root.children[before - 1]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Slot} slot */
  #figure({ key, html = "", mistake }) {
    const kept = this.#figures.get(key);
    if (kept) return kept;
    if (!mistake) return /** @type {HTMLElement} */ (parse(html)[0]);
    const standIn = document.createElement("div");
    standIn.toggleAttribute("data-mistake", true);
    standIn.append(mistakeButton(mistake));
    return standIn;
  }

  /** @param {string} body @param {HTMLElement[]} figures */
  #blocks(body, figures) {
    /** @type {Map<string | undefined, Element[]>} */ const spare = new Map();
    for (const block of this.#root.children) {
      const source = this.#sources.get(block);
      if (!spare.get(source)?.push(block)) spare.set(source, [block]);
    }
    return parse(body).map((block) => {
      if (block.matches("[data-slot]")) return figures[Number(block.getAttribute("data-slot"))];
      if (!block.querySelector("[data-slot]")) this.#sources.set(block, block.outerHTML);
      return spare.get(block.outerHTML)?.shift() ?? block;
    });
  }

  /** With no needless move, which would cost a block its focus. @param {Element[]} blocks */
  #arrange(blocks) {
    const wanted = new Set(blocks);
    for (const block of [...this.#root.children]) if (!wanted.has(block)) block.remove();
    let next = this.#root.firstElementChild;
    for (const block of blocks) {
      if (block === next) next = block.nextElementSibling;
      else this.#root.insertBefore(block, next);
    }
  }
}

/** A press on it selects its line. @param {Mistake} mistake */
export function mistakeButton({ line, message }) {
  const button = Object.assign(document.createElement("button"), { className: "mistake" });
  button.dataset.line = `${line ?? ""}`;
  if (line)
    button.append(Object.assign(document.createElement("b"), { textContent: `Line ${line}: ` }));
  button.append(message);
  return button;
}

/** @param {string} html */
function parse(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  return [...template.content.children];
}
