/** The page of a lesson or a story. Its address follows the step. */

import { bindCopying, boot, find, recall } from "../dom.js";
import { bindDropping, upload } from "../editor/files.js";
import { startFigures, WarpMaze } from "../figure/element.js";
import { bindClass } from "../following/lessons.js";
import { bindMenus } from "../menus.js";
import { call, report, showAlert } from "../server.js";
import { bindSharing } from "../share/share.js";

/** @type {{draft: Draft, more?: string}} a lesson has `more` frames than its page holds */
const { draft, more } = boot();

if (more) {
  WarpMaze.fetchFrom = async (first) =>
    (await call(`${more}?first=${first}`).catch(report))?.frames ?? [];
}
startFigures();

const figure = /** @type {import("../figure/figure.js").Figure} */ (
  find("warp-maze", WarpMaze).figure
);
let timer = 0;

figure.player.addEventListener("step", () => {
  const address = new URL(location.href);
  address.searchParams.set("step", `${figure.step}`);
  clearTimeout(timer); // Browsers limit how often an address may change.
  timer = setTimeout(() => history.replaceState(null, "", address), 100);
});

// What is shared is the story, and not the reader's own moves.
find("#share", HTMLElement).addEventListener(
  "click",
  () => figure.mode === figure.opening || figure.enter(figure.opening),
);

// The tab in which a person's own search became this story knows the way back to its text.
const [trace, back] = [recall(location.pathname), document.getElementById("trace")];
if (trace && back)
  Object.assign(back, { href: `${trace.page}#${location.pathname}`, hidden: false });

bindCopying();
bindMenus();
bindClass(figure, draft);
bindSharing(figure.player, async () => draft);
bindDropping(async (file) => {
  const { url } = await upload(file);
  if (url) location.assign(url);
  else showAlert("That is no story file. Drop it on a puzzle.");
});
