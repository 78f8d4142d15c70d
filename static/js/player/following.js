/** Someone else's walk is followed until a move makes a copy, and can then be rejoined. */

import { find, recall, remember, write } from "../dom.js";
import { keepUp } from "./polling.js";

const WORDS = {
  live: "You are following this walk. Move to go on alone.",
  paused: "Following is paused until you are done.",
  cut: "The server does not answer. Trying again…",
  expired: "This walk has expired.",
  left: "You have left the walk that you followed.",
};

/** @param {import("./session.js").Session} session @param {import("./modes.js").Modes} modes */
export function bindFollowing(session, modes) {
  const [line, rejoin] = [find("#following", HTMLElement), find("#rejoin", HTMLAnchorElement)];

  /** @param {import("./polling.js").Contact} contact */
  function label(contact) {
    const { walk, source } = session.steps;
    const key = `warpmaze-followed-${source.puzzle}`;
    const follows = walk && !walk.yours;
    if (follows) remember(key, contact === "expired" ? {} : { url: walk.url });
    const left = follows ? undefined : recall(key)?.url;
    const state = follows ? contact : "left";
    line.hidden = !follows && !left;
    line.dataset.state = state;
    write(find("span", HTMLElement, line), line.hidden ? "" : WORDS[state]);
    rejoin.hidden = !left;
    if (left) rejoin.href = left + location.search;
  }

  label("live");
  session.addEventListener("address", () => label("live"));
  keepUp(session, modes, label);
}
