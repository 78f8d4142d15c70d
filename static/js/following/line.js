/** The line that says who follows whom, and what a following tab takes from page to page. */

import { find, recall, remember, write } from "../dom.js";
import { present } from "../player/presenting.js";

const KEY = "warpmaze-followed";
const STOP = "stop-following";

/** For each state: its sentence, and the id of its button. */
const STATES = {
  none: [""],
  live: ["You are following this walk.", STOP],
  watching: ["You are following the presenter.", STOP],
  paused: ["Following is paused until you are done.", STOP],
  cut: ["The server does not answer. Trying again…"],
  expired: ["This walk has expired."],
  ended: ["This is no longer being presented. You can go on by yourself."],
  moved: ["The owner of this walk has gone on to another.", "rejoin"],
  left: ["You have left the walk that you followed.", "rejoin"],
  alone: ["You are looking on your own.", "rejoin"],
  followed: ["Others are following you.", "end-following"],
};

/** @typedef {keyof typeof STATES} State */
/** @typedef {{url: string, walk?: string, presenting?: boolean}} Along the page that follows, and whose walk */

/** @param {State} state @param {string} [away] where its link leads */
export function showLine(state, away) {
  const [line, [words, button]] = [find("#following", HTMLElement), STATES[state]];
  line.hidden = !words;
  line.dataset.state = state;
  write(find("span", HTMLElement, line), words);
  for (const each of line.querySelectorAll("a, button"))
    each.toggleAttribute("hidden", each.id !== button);
  const rejoin = find("#rejoin", HTMLAnchorElement);
  write(rejoin, state === "moved" ? "Follow" : "Rejoin");
  if (away) rejoin.href = away;
}

/** Only who has followed is taken along. A link that is opened later shows what it names. @param {Along} along */
export const followAt = (along) => remember(KEY, along);

/** @returns {Along | undefined} if this tab follows at the address that it has */
export function along() {
  const kept = recall(KEY);
  return kept?.url === location.pathname ? kept : undefined;
}

/** Notes that the tab is taken to another address. @param {string} next @param {string | undefined} walk @param {HTMLElement} root */
export function takeAlong(next, walk, root) {
  followAt({
    url: new URL(next, location.href).pathname,
    walk,
    presenting: root.matches(".presenting"),
  });
}

/** A follower's large type outlasts the way to another page. @param {HTMLElement} root */
export const keepPresenting = (root) => along()?.presenting && present(root, true);
