/** A level of Hanoi. */

import { modes, player, steps } from "../../play/level.js";
import { bindLifting } from "./lifting.js";

bindLifting(player, modes, () => steps.busy);
