/** Menus close on a choice, on Escape, and on a click or the focus going elsewhere. */

/** @returns {HTMLDetailsElement | null} */
const openMenu = () => document.querySelector(".menu[open]");

/** @param {HTMLDetailsElement} menu */
function close(menu) {
  if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu.open = false;
}

export function bindMenus() {
  /** @param {Event} event */
  function closeFromOutside({ target }) {
    const menu = openMenu();
    if (menu && target instanceof Node && !menu.contains(target)) menu.open = false;
  }
  document.addEventListener("pointerdown", closeFromOutside, { capture: true });
  document.addEventListener("focusin", closeFromOutside);
  document.addEventListener(
    "click",
    ({ target }) => {
      const menu = openMenu();
      if (menu && target instanceof Element && target.closest(".items :is(a, button)")) close(menu);
    },
    { capture: true },
  );
  document.addEventListener(
    "keydown",
    (event) => {
      const menu = openMenu();
      if (!menu || event.key !== "Escape") return;
      event.stopPropagation(); // One Escape ends one thing.
      close(menu);
    },
    { capture: true },
  );
}
