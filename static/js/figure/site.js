/**
 * Figures on someone's site: see web/articles/site.py. Each is unpacked into a shadow root, so that
 * no style passes in or out. This runs as a classic script, anywhere in a page and any number of times.
 */

import { find } from "../dom.js";
import { WarpMaze } from "./element.js";
import { bindProse } from "./prose.js";

/** @type {Map<HTMLElement, Element>} the figures without a theme, and what each stands in */
const following = new Map();

/** Whether the text there is light, in whatever notation its colour has. @param {Element} element */
function isDark(element) {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!canvas) return false;
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 150;
}

/** A site may be light though its reader prefers dark, and may have a switch of its own. */
function followSite() {
  for (const [root, around] of following) {
    if (root.isConnected) root.dataset.theme = isDark(around) ? "dark" : "light";
  }
}

class Guest extends WarpMaze {
  /** @override */
  connectedCallback() {
    const { packed } = this.dataset;
    if (!packed) return super.connectedCallback();
    if (this.shadowRoot) return;
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    const shadow = this.attachShadow({ mode: "open" });
    shadow.innerHTML = `<style>${SHADOW_STYLE}</style><slot></slot>${new TextDecoder().decode(bytes)}`;
    const root = find("warp-maze", WarpMaze, shadow);
    this.figure = root.figure;
    if (root.dataset.theme) return;
    root.classList.add("following");
    following.set(root, this.parentElement ?? document.body);
    followSite();
  }
}

function start() {
  if (customElements.get("warp-maze")) return;
  customElements.define("warp-maze", Guest);
  bindProse();
  const switches = new MutationObserver(followSite);
  for (const each of [document.documentElement, document.body]) {
    switches.observe(each, { attributes: true });
    each.addEventListener("transitionend", ({ target }) => target === each && followSite());
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followSite);
  addEventListener("load", followSite);
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
