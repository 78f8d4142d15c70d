/** Someone else's walk is followed until a move makes a copy, and can then be rejoined. */

import { find, recall, remember, write } from "../dom.js";
import { keepUp } from "./polling.js";

const WORDS = {
  live: "You are following this walk. Move to go on alone.",
  paused: "Following is paused until you are done.",
  cut: "The server does not answer. Trying again…",
  expired: "This walk has expired.",
  moved: "The owner of this walk has gone on to another.",
  left: "You have left the walk that you followed.",
};

/** @param {import("../walk/session.js").Session} session @param {import("../player/modes.js").Modes} modes */
export function bindFollowing(session, modes) {
  const [line, rejoin] = [find("#following", HTMLElement), find("#rejoin", HTMLAnchorElement)];

  const key = `warpmaze-followed-${session.steps.source.puzzle}`;

  /** @param {import("./polling.js").Contact} contact @param {string} [next] the owner's walk */
  function label(contact, next) {
    const { walk } = session.steps;
    const follows = walk && !walk.yours;
    // Only who has followed is taken along. A link that is opened later shows the walk that it names.
    const along = follows && recall(key)?.url === walk.url;
    if (next && along && !document.querySelector("dialog[open]")) {
      location.replace(next + location.search);
    }
    if (follows && contact === "live") remember(key, { url: walk.url });
    if (follows && contact === "expired") remember(key, {});
    const away = follows ? next : recall(key)?.url;
    const state = follows ? contact : "left";
    line.hidden = !follows && !away;
    line.dataset.state = state;
    write(find("span", HTMLElement, line), line.hidden ? "" : WORDS[state]);
    rejoin.hidden = !away;
    write(rejoin, follows ? "Follow" : "Rejoin");
    if (away) rejoin.href = away + location.search;
  }

  const begin = () => label(session.steps.walk?.receipt.startsWith("next:") ? "moved" : "live");
  begin();
  session.addEventListener("address", begin);
  keepUp(session, modes, label);
}
