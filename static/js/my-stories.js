/** The list of the visitor's stories. Removing one is a plain form. */

import { bindCopying } from "./dom.js";
import { bindMenus } from "./menus.js";

bindCopying();
bindMenus();

for (const time of document.querySelectorAll("time")) {
  const made = new Date(time.dateTime);
  time.textContent = made.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
