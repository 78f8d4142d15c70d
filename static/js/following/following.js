/** A walk's page follows someone else's walk until a move makes a copy, and says if its own is followed. */

import { on } from "../dom.js";
import { endFollowing } from "./leading.js";
import { along, followAt, keepPresenting, showLine, takeAlong } from "./line.js";
import { keepUp } from "./polling.js";

/** @param {import("../walk/session.js").Session} session @param {import("../player/modes.js").Modes} modes */
export function bindFollowing(session, modes) {
  const { root } = session.player;
  /** @type {import("./polling.js").Onward | undefined} where the owner was last heard to be */ let onward;

  /** @param {import("./polling.js").Contact} contact @param {import("./polling.js").Onward} [news] */
  function label(contact, news) {
    const { walk } = session.steps;
    const follows = walk && !walk.yours;
    onward = news;
    root.classList.toggle("followed", Boolean(follows && !walk.ended));
    if (!follows) {
      const left = walk?.origin?.left && walk.url.replace(walk.id, walk.origin.left);
      if (walk?.followed) showLine("followed");
      else showLine(left ? "left" : "none", left + location.search);
      return;
    }
    if (contact === "live") followAt({ url: walk.url });
    // A lesson or a story has a page of another kind, with the presenter's own query.
    const next = news && (news.walk ? news.next : news.next + location.search);
    if (!news || !next || !along() || document.querySelector("dialog[open]")) {
      showLine(walk.ended ? "ended" : contact, next);
      return;
    }
    takeAlong(next, news.walk, root);
    if (news.walk) location.replace(next);
    else session.visit(news.next);
  }

  keepPresenting(root);
  const begin = () => label(session.steps.walk?.receipt.startsWith("next:") ? "moved" : "live");
  begin();
  session.addEventListener("address", begin);
  on("click", "#stop-following", () => session.inTurn(() => session.steps.takeOver()));
  on("click", "#end-following", async () => {
    const url = await session.inTurn(() => endFollowing(session.steps.walk?.id));
    if (url) session.visit(url);
  });
  // Whoever asks to follow goes on to where the owner is now.
  on("click", "#rejoin", (link) => takeAlong(link.getAttribute("href") ?? "", onward?.walk, root));
  keepUp(session, modes, label);
}
