/**
 * A view of a maze, as its line sees it: the node or corridor at each position.
 *
 * A large maze's parts come in brief, with none of the ids that templates/puzzles/maze/parts.svg
 * writes for a small one. They are found here instead, and get their ids when they are needed.
 */

import { along, pointsOf } from "./geometry.js";

export class Network {
  /** @type {SVGElement[]} by position; a wall has none */ at = [];
  /** @type {Map<string, number[]>} of each node */ positions = new Map();
  /** @type {number[][] | undefined} the same, by number */ #numbered;
  #nodes;

  /**
   * @param {SVGSVGElement} svg @param {Outline} outline
   * @param {SVGElement[]} nodes in the line, one for each stop
   */
  constructor(svg, { names, walls, ids }, nodes) {
    this.walls = walls;
    this.ids = ids;
    this.#nodes = nodes;
    const stops = names.split(" ");
    const isLine = svg.querySelector(".line") !== null;
    const named = new Map(
      isLine ? [] : nodes.map((node) => [node.getAttribute("data-node"), node]),
    );
    let corridor = svg.querySelector(".corridor");
    for (let at = 1, wall = 1; at < walls[walls.length - 1]; at++) {
      if (at === walls[wall]) wall++;
      else if (at % 2) {
        const name = stops[at >> 1];
        this.at[at] = named.get(name) ?? nodes[at >> 1];
        if (!this.positions.get(name)?.push(at)) this.positions.set(name, [at]);
      } else if (corridor instanceof SVGElement) {
        this.at[at] = corridor;
        corridor = corridor.nextElementSibling;
      }
    }
  }

  /** The point of a position. @param {string} place */
  place(place) {
    const part = this.at[Number(place)];
    return part && along(pointsOf(part), 0.5);
  }

  /** The parts with an id. @param {string} key */
  find(key) {
    const { ids, walls } = this;
    if (key === ids.ends || key === ids.junctions) {
      return this.#nodes.filter((node) => node.classList.contains("end") === (key === ids.ends));
    }
    const [prefix, name] = [key[0], key.slice(1)];
    /** @type {number[]} */ let positions = [];
    if (prefix === ids.node) positions = this.positions.get(name) ?? [];
    else if (prefix === ids.numbered) {
      this.#numbered ??= [...this.positions.values()];
      positions = this.#numbered[+name] ?? [];
    } else if (prefix === ids.corridor && +name % 2 === 0) positions = [+name];
    else if (prefix === ids.segment || prefix === ids.own) {
      // Only in the line does a segment of its own have its nodes too.
      const stride = prefix === ids.own && this.at[1].closest(".line") ? 1 : 2;
      for (let at = walls[+name] + stride; at < walls[+name + 1]; at += stride) positions.push(at);
    }
    for (const at of positions) this.#identify(at);
    return [...new Set(positions.map((at) => this.at[at]).filter(Boolean))];
  }

  /** Makes a part a button, once it is pointed at or to be focused. @param {Element} part */
  activate(part) {
    const at = part.hasAttribute("data-move")
      ? -1
      : this.at.indexOf(/** @type {SVGElement} */ (part));
    if (at < 0) return;
    const name = part.getAttribute("data-node");
    const label = name ? `node ${name}` : `corridor at ${at}`;
    const move = `to:${name && !part.closest(".line") ? name : at}`;
    const attributes = { "data-move": move, "aria-label": label, role: "button", tabindex: "-1" };
    for (const [key, value] of Object.entries(attributes)) part.setAttribute(key, value);
    if (name) part.setAttribute("data-lights", this.ids.arc + name);
    this.#identify(at);
  }

  /** @param {number} at */
  #identify(at) {
    const [part, { node, corridor }] = [this.at[at], this.ids];
    part?.setAttribute("data-part", at % 2 ? node + part.getAttribute("data-node") : corridor + at);
  }
}
