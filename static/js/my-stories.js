/** The list of the visitor's stories. Removing one is a plain form. */

import { bindCopying } from "./dom.js";
import { bindMenus } from "./menus.js";

bindCopying();
bindMenus();
