/** The checker's page. Its views pan and zoom, and open on the difference. */

import { find } from "../../dom.js";
import { bindMaximising } from "../../maximising.js";
import { steer } from "../../view/steering.js";
import { View } from "../../view/view.js";

document.documentElement.classList.add("scripts");
for (const holder of document.querySelectorAll("[data-frame]")) {
  const view = new View(find(".view", SVGSVGElement, holder));
  view.paint(JSON.parse(holder.getAttribute("data-frame") ?? ""), 0);
  steer(view);
}
bindMaximising();
