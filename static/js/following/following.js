/** Someone else's walk is followed until a move makes a copy, and can then be rejoined. */

import { find, recall, remember, write } from "../dom.js";
import { present } from "../player/presenting.js";
import { keepUp } from "./polling.js";

const KEY = "warpmaze-followed";
const WORDS = {
  live: "You are following this walk.",
  paused: "Following is paused until you are done.",
  cut: "The server does not answer. Trying again…",
  expired: "This walk has expired.",
  moved: "The owner of this walk has gone on to another.",
  left: "You have left the walk that you followed.",
};

/** @param {import("../walk/session.js").Session} session @param {import("../player/modes.js").Modes} modes */
export function bindFollowing(session, modes) {
  const [line, rejoin] = [find("#following", HTMLElement), find("#rejoin", HTMLAnchorElement)];
  const stop = find("#stop-following", HTMLElement);

  /** @param {import("./polling.js").Contact} contact @param {string} [next] the owner's walk */
  function label(contact, next) {
    const { walk } = session.steps;
    const follows = walk && !walk.yours;
    // Only who has followed is taken along. A link that is opened later shows the walk that it names.
    if (follows && contact === "live") remember(KEY, { url: walk.url });
    const along = follows && recall(KEY)?.url === walk.url;
    if (next && along && !document.querySelector("dialog[open]")) {
      remember(KEY, { url: next, presenting: session.player.root.matches(".presenting") });
      session.visit(next);
      return;
    }
    const left = walk?.origin?.left && walk.url.replace(walk.id, walk.origin.left);
    const [away, state] = follows ? [next, contact] : [left, /** @type {const} */ ("left")];
    session.player.root.classList.toggle("followed", Boolean(follows));
    line.hidden = !follows && !away;
    line.dataset.state = state;
    write(find("span", HTMLElement, line), line.hidden ? "" : WORDS[state]);
    stop.hidden = !(state === "live" || state === "paused");
    rejoin.hidden = !away;
    write(rejoin, follows ? "Follow" : "Rejoin");
    if (away) rejoin.href = away + location.search;
  }

  const { url, presenting } = recall(KEY) ?? {};
  if (presenting && url === location.pathname) present(session.player.root, true);
  const begin = () => label(session.steps.walk?.receipt.startsWith("next:") ? "moved" : "live");
  begin();
  session.addEventListener("address", begin);
  stop.addEventListener("click", () => session.inTurn(() => session.steps.takeOver()));
  // Whoever asks to follow goes on to where the owner is now.
  rejoin.addEventListener("click", () => remember(KEY, { url: rejoin.pathname }));
  keepUp(session, modes, label);
}
