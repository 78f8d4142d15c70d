/** The page of Hanoi: the player, the choice of its ends, and the shortest way. */

import { on } from "../../dom.js";
import { modes, player, session } from "../../player/page.js";
import { Scrubber } from "../../player/scrubber.js";
import { bindLifting } from "./lifting.js";

/** @type {Scrubber | undefined} while the shortest way is shown */ let way;

bindLifting(player, modes, () => session.steps.busy);

on("click", "[data-here]", ({ dataset: { here = "" } }) => {
  session.change("/_/hanoi/ends", { [here]: player.frame.state });
});

function showWay() {
  const { step = "0", count = "0" } = player.frame;
  way?.show(BigInt(step), BigInt(count), session.steps.busy);
}

function mount() {
  const holder = document.querySelector(".way");
  if (!holder) way = undefined;
  else if (!holder.hasAttribute("data-bound")) {
    way = new Scrubber(holder, (step) => player.move(`at:${step}`, true));
    holder.setAttribute("data-bound", "");
  }
  showWay();
}

player.addEventListener("puzzle", mount);
player.addEventListener("step", showWay);
mount();
