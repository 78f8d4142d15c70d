/** The page of Hanoi: the player, disks that are lifted and put down, and the shortest way. */

import { find, on } from "../../dom.js";
import { editor, session } from "../../player/page.js";
import { Scrubber } from "../../player/scrubber.js";
import { report } from "../../server.js";
import { distance } from "../../view/geometry.js";

const APART = 160; // From peg to peg, in the view.
const DRAG = 8; // Pixels that a pointer may slip during a click.

let lifted = ""; // The peg whose top disk is in the hand.
/** @type {Point | undefined} where the pointer went down, while it is down */ let grip;
/** @type {Scrubber} */ let way;

const pegs = () => session.stage.views.get("pegs");

/** @param {string} peg */
const topDisk = (peg) => (session.frame.state ?? "").indexOf(peg) + 1;

/** @param {string} peg the one that a disk is lifted from, or none */
function lift(peg) {
  lifted = peg;
  for (const button of document.querySelectorAll("button[data-peg]")) {
    button.ariaPressed = `${button.getAttribute("data-peg") === peg}`;
  }
  const view = pegs();
  if (!peg || !view) return;
  view.hold(`d${topDisk(peg)}`, ["ABC".indexOf(peg) * APART, Number(view.svg.dataset.ceiling)]);
  session.stage.say(`Disk ${topDisk(peg)} is lifted from ${peg}. Choose the peg to put it on.`);
}

function putBack() {
  lift("");
  session.stage.paint({ ...session.frame, via: undefined });
}

/** The server knows the rules, so it is asked even about a peg that looks empty. @param {string} peg */
function choose(peg) {
  session.controls.pause();
  if (lifted === peg) return putBack();
  if (!lifted && (topDisk(peg) || session.walker.busy)) return lift(peg);
  session.controls.move((lifted || peg) + peg);
}

on("pointerdown", ".view [data-peg]", (peg, event) => {
  if (event.button) return;
  choose(peg.dataset.peg ?? "");
  grip = lifted ? [event.clientX, event.clientY] : undefined;
});
document.addEventListener(
  "pointermove",
  (event) => {
    const view = pegs();
    if (!grip || !lifted || !view) return;
    event.preventDefault(); // So that the view does not pan.
    if (distance(grip, [event.clientX, event.clientY]) < DRAG) return;
    view.hold(`d${topDisk(lifted)}`, view.camera.pointAt(event));
  },
  { capture: true },
);
document.addEventListener("pointerup", (event) => {
  const [view, dragged] = [pegs(), grip && distance(grip, [event.clientX, event.clientY]) >= DRAG];
  grip = undefined;
  if (!dragged || !lifted || !view) return;
  choose("ABC"[Math.round(view.camera.pointAt(event)[0] / APART)] ?? lifted);
});
document.addEventListener("pointercancel", () => {
  if (grip) putBack();
  grip = undefined;
});
// A click without a pointer comes from the keyboard.
on("click", "[data-peg]", (peg, event) => {
  if (peg instanceof HTMLButtonElement || !event.detail) choose(peg.dataset.peg ?? "");
});
document.addEventListener("keydown", (event) => event.key === "Escape" && lifted && putBack());

/** The ends go into the text, so that it always says what is being played. @param {Frame} ends */
function write({ start, goal }) {
  editor.replace({ puzzle: "hanoi", text: `${start} ${goal}` }, "edited").catch(report);
}

on("click", "[data-here]", (button) => {
  write({ ...session.frame, [button.dataset.here ?? ""]: session.frame.state });
});
session.addEventListener("begun", () => write(session.frame));

function showWay() {
  const { step = "0", count = "0" } = session.frame;
  if (!session.walker.busy) way.show(BigInt(step), BigInt(count));
  find("#way-count", HTMLElement).textContent = `of ${BigInt(count).toLocaleString("en")}`;
}

function mount() {
  const slider = find("#way", HTMLInputElement);
  if (!("bound" in slider.dataset)) {
    way = new Scrubber("#way", "#way-step", (step) => session.controls.move(`at:${step}`));
  }
  slider.dataset.bound = "";
  lift("");
  showWay();
}

session.addEventListener("puzzle", mount);
session.addEventListener("walk", showWay);
// A hand that is quicker than the server keeps its disk. Any other move empties it.
session.addEventListener("painted", () => lift(lifted && topDisk(lifted) ? lifted : ""));
session.controls.addEventListener("move", () => lift(""));
mount();
