/** The page of a lesson or a story. Its address follows the step. */

import { bindCopying, boot, find, recall, write } from "../dom.js";
import { bindDropping, upload } from "../editor/files.js";
import { bindMenus } from "../menus.js";
import { call, report, showAlert } from "../server.js";
import { bindSharing } from "../share/share.js";
import { playByItself } from "./autoplay.js";
import { fitCaptions } from "./caption.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

/** @type {TimelineBoot} */ const { draft = {}, more, autoplay, ...steps } = boot();

/** @param {bigint} first @returns {Promise<Frame[]>} */
const fetchFrom = async (first) =>
  (await call(`${more}?first=${first}`).catch(report))?.frames ?? [];

const player = new Player(
  find("warp-maze", HTMLElement),
  new Timeline(steps, more ? fetchFrom : undefined),
);
let timer = 0;

player.addEventListener("step", () => {
  const step = `${player.position.step}`;
  for (const onward of document.querySelectorAll("[data-step]")) {
    if (onward instanceof HTMLAnchorElement) onward.search = `?step=${step}`;
    else onward.setAttribute("value", step);
  }
  const button = document.querySelector("#take-over");
  if (button instanceof HTMLElement) {
    const words = JSON.parse(button.dataset.words ?? "");
    const [label, title] = words["staged" in player.frame ? "staged" : "shown"];
    write(button, label);
    button.title = title;
  }
  const address = new URL(location.href);
  address.searchParams.set("step", step);
  clearTimeout(timer); // Browsers limit how often an address may change.
  timer = setTimeout(() => history.replaceState(null, "", address), 100);
});

// The tab in which a person's own search became this story knows the way back to its text.
const [trace, back] = [recall(location.pathname), document.getElementById("trace")];
if (trace && back)
  Object.assign(back, { href: `${trace.page}#${location.pathname}`, hidden: false });

if (autoplay) playByItself(player);
fitCaptions();
bindCopying();
bindMenus();
bindSharing(player, async () => draft);
bindDropping(async (file) => {
  const { url } = await upload(file);
  if (url) location.assign(url);
  else showAlert("That is no story file. Drop it on a puzzle.");
});
