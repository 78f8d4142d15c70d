/** A page of prose with any number of figures. */

import { bindMenus } from "../menus.js";
import { startFigures } from "./element.js";
import { bindProse } from "./prose.js";

startFigures();
bindProse();
for (const header of document.querySelectorAll("header.top")) bindMenus(header);
