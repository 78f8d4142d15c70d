/** A view's tokens, such as the walker and the disks, which go from place to place. */

import { animate } from "./animation.js";
import { duration, pointOn, toMiddles, way } from "./motion.js";

const LONGEST = 1600; // Milliseconds for a token's whole way.

export class Tokens {
  /** @type {{element: Element, name: string, place?: string, held?: Point, stop: () => void}[]} */
  #all;
  #view;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#all = [...view.svg.querySelectorAll("[data-token]")].map((element) => {
      return { element, name: element.getAttribute("data-token") ?? "", stop() {} };
    });
  }

  /** Puts a token anywhere, until the next frame. @param {string} name @param {Point} point */
  hold(name, point) {
    for (const token of this.#all.filter((token) => token.name === name)) {
      token.stop();
      token.held = point;
      token.element.setAttribute("transform", `translate(${point.join(" ")})`);
    }
  }

  /** Where each stands, or is on its way to. */
  get points() {
    return new Map(
      this.#all.map(({ element, name, place }) => [element, this.#view.place(place, name)]),
    );
  }

  /** Puts each where its place now is. */
  replace() {
    for (const { element, name, place, held, stop } of this.#all) {
      const point = held ?? this.#view.place(place, name);
      stop();
      element.classList.remove("moving");
      if (point) element.setAttribute("transform", `translate(${point.join(" ")})`);
    }
  }

  /**
   * @param {Frame} frame @param {number} pace as in View.paint
   * @returns {number | undefined} the milliseconds that the walker takes, if it has moved
   */
  move(frame, pace) {
    const view = this.#view;
    let walked;
    for (const token of this.#all) {
      const { element, name } = token;
      const [place, via] = [frame.tokens?.[name], name === "walker" ? frame.via : undefined];
      if (place === token.place && !token.held && !via) continue;
      const [from, to] = [token.held ?? view.place(token.place, name), view.place(place, name)];
      token.stop();
      Object.assign(token, { place, held: undefined });
      element.setAttribute("display", to ? "inline" : "none");
      if (!to) continue;
      const legs = way(
        toMiddles(via ?? [], view.drawing.middles),
        (key) => view.track(key),
        from ?? to,
        to,
        view.drawing.ceiling,
        view.drawing.jumps,
      );
      const time = from || via ? pace * Math.min(duration(legs), LONGEST) : 0;
      element.classList.toggle("moving", time > 0);
      token.stop = animate(time, (share) => {
        const point = share < 1 ? pointOn(legs, share) : to;
        element.classList.toggle("moving", share < 1);
        element.setAttribute("transform", `translate(${point.join(" ")})`);
      });
      if (name === "walker") walked = time;
    }
    return walked;
  }
}
