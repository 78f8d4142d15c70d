/** A page of prose with any number of figures. */

import { startFigures } from "./element.js";
import { bindProse } from "./prose.js";

startFigures();
bindProse();
