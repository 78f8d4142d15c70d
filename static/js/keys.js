/** Keys press the buttons that name them in `data-key`, unless the person is typing. */

import { onPage, targetOf } from "./dom.js";

export const isOnlyFigure = () => document.querySelectorAll("warp-maze").length === 1;

/**
 * The keys that are meant for a figure: all if it is the only one, and else those pressed in it.
 * @param {HTMLElement} root @param {(event: KeyboardEvent, target: Element) => void} listener
 */
export function onKey(root, listener) {
  onPage(root, "keydown", (event) => {
    const target = targetOf(event);
    if (!target || event.defaultPrevented || event.altKey) return;
    // In a page of prose, the other keys are the reader's, for scrolling.
    const along = root.closest(".fills") || /^Arrow(Left|Right)$/.test(event.key);
    const meant = root.contains(target) || (along && isOnlyFigure());
    const typed = target.closest("textarea, dialog, [contenteditable]");
    if (meant && !typed && !isForField(event.key, target)) listener(event, target);
  });
}

/** @param {HTMLElement} root */
export function bindKeys(root) {
  // Space presses a button that the keyboard went to, but not one that a click left in focus.
  /** @type {Element | undefined} */ let clicked;
  onPage(root, "pointerup", (event) => {
    clicked = targetOf(event)?.closest("button") ?? clicked;
  });
  onPage(root, "keydown", ({ key }) => {
    if (key === "Tab") clicked = undefined;
  });
  onKey(root, (event, target) => {
    const { key } = event;
    if (key === " " && target !== clicked && target.closest("button, a, summary")) return;
    let name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
    if (event.ctrlKey || event.metaKey) {
      if (name !== "z" && name !== "y") return;
      if (event.shiftKey) name = "y";
    }
    const button = buttonFor(name, root);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/** A presenter's page keys always step. @param {string} key @param {Element} field */
function isForField(key, field) {
  if (key.startsWith("Page")) return false;
  if (field.matches(".speed")) return key !== "ArrowLeft" && key !== "ArrowRight";
  return field.matches("[type=range]") ? key.length > 1 : field.matches("input, select");
}

/**
 * The button for a key, in the figure that holds an element, or else in its page's header.
 * @param {string} key @param {Element} inside @returns {HTMLElement | null}
 */
export function buttonFor(key, inside) {
  const button = `[data-key~="${CSS.escape(key)}"]:not([hidden], [hidden] *)`;
  const header = inside.closest(".fills")?.querySelector("header");
  return figureOf(inside).querySelector(button) ?? header?.querySelector(button) ?? null;
}

/** A view outside any figure has the page. @param {Element} inside */
export const figureOf = (inside) => inside.closest("warp-maze") ?? document.body;
