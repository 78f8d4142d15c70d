/** A figure that is a page by itself: an embed, the offline file, or a notebook's output. */

import { find } from "../dom.js";
import { startFigures } from "./element.js";

const root = find("warp-maze", HTMLElement);
if (/[?&]autoplay=(1|true)\b/.test(location.search)) root.toggleAttribute("autoplay", true);
startFigures();

let width = 0;

/** Tells the page round it how high the figure would be at this width. Until then it fills its frame. */
function askForRoom() {
  if (window.parent === window || innerWidth === width || root.matches(".presenting")) return;
  width = innerWidth;
  document.body.classList.remove("fills");
  const { height } = document.body.getBoundingClientRect();
  document.body.classList.add("fills");
  window.parent.postMessage({ warpmazeHeight: Math.ceil(height) }, "*");
}

addEventListener("resize", askForRoom);
askForRoom();
