/** Menus close on a choice, on Escape, and on a click or the focus going elsewhere. */

import { onPage, targetOf } from "./dom.js";

/** @param {HTMLDetailsElement} menu */
function close(menu) {
  if (menu.matches(":focus-within")) menu.querySelector("summary")?.focus();
  menu.open = false;
}

/** @param {ParentNode} [within] */
export function bindMenus(within = document) {
  /** @param {keyof DocumentEventMap} type @param {(menu: HTMLDetailsElement, event: Event) => void} listener */
  function whileOpen(type, listener) {
    /** @param {Event} event */
    const hear = (event) => {
      const menu = within.querySelector(".menu[open]");
      if (menu instanceof HTMLDetailsElement) listener(menu, event);
    };
    onPage(within, type, hear, true);
  }

  for (const type of /** @type {const} */ (["pointerdown", "focusin"])) {
    whileOpen(type, (menu, event) => {
      menu.open = event.composedPath().includes(menu);
    });
  }
  whileOpen("click", (menu, event) => {
    if (targetOf(event)?.closest(".items :is(a, button:not([data-zoom]))")) close(menu);
  });
  whileOpen("keydown", (menu, event) => {
    if (!(event instanceof KeyboardEvent && event.key === "Escape")) return;
    event.stopPropagation(); // One Escape ends one thing.
    close(menu);
  });
}
