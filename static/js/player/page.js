/** A puzzle's page. The rules are on the server: this sends moves and paints frames. */

import { bindCopying, find, on } from "../dom.js";
import { bindBox, labelBox, setBox } from "../editor/box.js";
import { Editor, hasFault } from "../editor/editor.js";
import { bindNewPuzzle } from "../editor/new-puzzle.js";
import { bindFollowing } from "../following/following.js";
import { bindInvitation } from "../following/invitation.js";
import { bindLeading, followersLed } from "../following/leading.js";
import { bindMenus } from "../menus.js";
import { Refusal, report } from "../server.js";
import { bindSharing } from "../share/share.js";
import { Session, showTab } from "../walk/session.js";
import { Modes } from "./modes.js";

export const session = new Session();
export const player = session.player;
export const modes = new Modes(player);
export const editor = new Editor(session);
bindNewPuzzle(session, editor);
bindBox();
bindCopying();
bindMenus();
bindInvitation(invitedWalk, () => location.search);
bindFollowing(session, modes);
bindLeading(session);
bindSharing(player, async () => ({ walk: (await shownWalk()).id }));

/** While the text is faulty, the views show an earlier puzzle, which is not the one meant. */
async function shownWalk(sound = editor.settled()) {
  if (await sound) return session.steps.stored();
  throw new Refusal("Your text has a fault. Mend it first, or choose an example.", 400);
}

/** The shown walk, once its text is finished and the tab's followers are sent there. */
async function presentedWalk() {
  const walk = await shownWalk(editor.finished());
  await followersLed();
  return walk;
}

/** A class is invited only to a walk of one's own, so any other is copied first. */
async function invitedWalk() {
  if (!(await presentedWalk()).yours) await session.steps.takeOver();
  return session.steps.walk?.id;
}

// The next chosen part becomes the start or the goal.
on("click", "[data-pick]", ({ dataset: { pick = "", ask = "" } }) => {
  modes.toggle({
    name: "picking",
    button: `[data-pick=${pick}]`,
    prompt: () => ask,
    endsOn: ["step", "puzzle"],
    choose(move, click) {
      const end = { [pick]: player.frame.targets?.[move] ?? move.replace("to:", "") };
      modes.cancel();
      session.change(`/_/${session.steps.source.puzzle}/ends`, { ...end, ...pointOf(click) });
    },
  });
});

/** In the units of the view that was clicked. A key's click has no point. @param {MouseEvent} click */
function pointOf(click) {
  const svg =
    click.target instanceof Element && click.detail ? click.target.closest(".view") : null;
  const view = svg?.getAttribute("data-view") ?? "";
  const [x, y] = player.stage.views.get(view)?.camera.pointAt(click) ?? [];
  return { view, x, y };
}

on("click", "[data-lesson]", async (button, event) => {
  event.preventDefault();
  const walk = await presentedWalk().catch(report);
  if (walk) location.assign(`${walk.url}/lessons/${button.dataset.lesson}${location.search}`);
});

// A layout, or a view that comes on request, is chosen in the address.
on("click", "[data-redraw]", async (link, event) => {
  event.preventDefault();
  await session.redraw(new URL(link.getAttribute("href") ?? "", location.href).search);
  showTab(`tab-${link.dataset.redraw}`);
});

/** Undo and the like appear with the first change or step. For a step, a small screen folds the box away. */
function showHistory() {
  const { classList } = find("#controls", HTMLElement);
  const walked = player.position.last > 0n;
  const first = walked && classList.contains("unwalked");
  if (first && document.body.dataset.box === "open" && !hasFault()) setBox("roomy");
  player.root.toggleAttribute("data-stepless", !walked);
  classList.toggle("unwalked", !walked && !session.offers("undo") && !session.offers("redo"));
}

player.addEventListener("step", showHistory);
player.addEventListener("puzzle", showHistory);
player.addEventListener("puzzle", labelBox);
