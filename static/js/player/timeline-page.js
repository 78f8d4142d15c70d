/** The page of a lesson or a story. Its address follows the step. */

import { bindCopying } from "../dom.js";
import { bindDropping, readFile } from "../editor/files.js";
import { call, report, trouble } from "../server.js";
import { bindSharing } from "../share/share.js";
import { Projector, reelBoot } from "./projector.js";

const { draft, more, ...reel } = reelBoot();

/** @param {bigint} first @returns {Promise<Frame[]>} */
async function fetchFrom(first) {
  const answer = await call(`${more}?first=${first}`).catch(report);
  return answer?.frames ?? [];
}

const projector = new Projector(reel, more ? fetchFrom : undefined);
let timer = 0;

projector.addEventListener("step", () => {
  const step = `${projector.step}`;
  for (const onward of document.querySelectorAll("[data-step]")) {
    if (onward instanceof HTMLAnchorElement) onward.search = `?step=${step}`;
    else onward.setAttribute("value", step);
  }
  const address = new URL(location.href);
  address.searchParams.set("step", step);
  clearTimeout(timer); // Browsers limit how often an address may change.
  timer = setTimeout(() => history.replaceState(null, "", address), 100);
});

bindCopying();
bindSharing(async () => {
  projector.pause();
  return { draft, step: projector.step, last: projector.last };
});
bindDropping(async (file) => {
  if ((await readFile(file)) !== undefined) trouble("That is no story file. Drop it on a puzzle.");
});
