/** A worksheet's checker. The boxes and the keys write into the two fields that are sent. */

import { clamp, find, on } from "../../dom.js";

const line = find("#line", HTMLInputElement);
const moves = find("#moves", HTMLInputElement);
const boxes = [...find(".boxes", HTMLElement).querySelectorAll("input")];
let current = Math.max(
  boxes.findIndex((box) => box.hasAttribute("aria-invalid")),
  0,
); // The box that the next key fills. After the last box there is none.

/** @param {number} at */
function goTo(at) {
  current = clamp(at, 0, boxes.length);
  const box = boxes[Math.min(current, boxes.length - 1)];
  if (box !== document.activeElement && document.activeElement?.matches(".boxes *")) box.focus();
  current = clamp(at, 0, boxes.length); // The focus has set it too.
  for (const [index, each] of boxes.entries()) {
    each.classList.toggle("current", index === current);
    each.tabIndex = each === box ? 0 : -1;
  }
}

/** @param {string} signs one for each box, from the current one on */
function fill(signs) {
  const kept = line.value.padEnd(current);
  const fitting = signs.slice(0, boxes.length - current).toUpperCase();
  line.value = (kept.slice(0, current) + fitting + kept.slice(current + fitting.length)).trimEnd();
  goTo(current + fitting.length);
  show();
}

/** Empties the current box, or else the one before it. */
function erase() {
  const at = boxes[current]?.value ? current : Math.max(current - 1, 0);
  goTo(at);
  fill(" ");
  goTo(at);
}

/** A verdict is only about the answer that was checked. */
function show() {
  for (const [at, box] of boxes.entries()) box.value = line.value.charAt(at).trim().toUpperCase();
  const [newLine, newMoves] = [line, moves].map((field) => field.value !== field.defaultValue);
  find("#verdict", HTMLElement).hidden = newLine || newMoves;
  document.querySelector(".boxes [aria-invalid]")?.setAttribute("aria-invalid", `${!newLine}`);
}

on("focusin", ".boxes input", (box) => goTo(boxes.indexOf(/** @type {HTMLInputElement} */ (box))));
on("beforeinput", ".boxes input", (_, event) => {
  event.preventDefault();
  if (event.inputType.startsWith("delete")) erase();
  else if (event.inputType === "insertLineBreak") line.form?.requestSubmit();
  else fill(event.data ?? event.dataTransfer?.getData("text") ?? "");
});
on("keydown", ".boxes input", (_, event) => {
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (stride) goTo(current + stride);
  else if (event.key === "Backspace") erase();
  else return;
  event.preventDefault();
});
on("click", "[data-keys=line] button", (key) => {
  const sign = key.getAttribute("value");
  if (sign) fill(sign);
  else erase();
});
on("click", "[data-keys=moves] button", (key) => {
  const sign = key.getAttribute("value");
  moves.value = sign ? moves.value + sign : moves.value.trimEnd().slice(0, -1);
  moves.scrollLeft = moves.scrollWidth;
  show();
});
on("input", "#answer", show);
addEventListener("pageshow", () => setTimeout(show)); // Back may restore what was typed last.
goTo(current);
