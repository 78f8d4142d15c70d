/** A lesson's or a story's page: a presenter's steps go to the class, and a follower's come from there. */

import { find, on, sleep } from "../dom.js";
import { report } from "../server.js";
import { bindInvitation } from "./invitation.js";
import { endFollowing, leadIfOwn, ledWalk, showToFollowers } from "./leading.js";
import { along, keepPresenting, showLine, takeAlong } from "./line.js";
import { ask, PAUSE } from "./polling.js";

/** @typedef {import("../figure/figure.js").Figure} Figure */

/** @param {Figure} figure @param {Draft} subject */
export function bindClass(figure, subject) {
  const walk = along()?.walk;
  return walk ? follow(figure, walk) : lead(figure, subject);
}

/** @param {Figure} figure @param {Draft} subject */
async function lead(figure, subject) {
  let [followed, told] = [false, ""];
  /** @type {Promise<unknown>} */ let telling = Promise.resolve();

  /** One request at a time, with the step that is shown by then. */
  function tell() {
    telling = telling.then(() => {
      if (!followed || told === `${figure.step}`) return undefined;
      told = `${figure.step}`;
      return showToFollowers(subject, told);
    });
  }

  await leadIfOwn(subject.walk);
  const invite = find("#invite", HTMLElement);
  invite.hidden = !ledWalk();
  bindInvitation(async () => {
    // The walk may lead elsewhere by now, and whoever scans its code is to come here.
    await telling;
    await showToFollowers(subject, `${figure.step}`);
    return ledWalk();
  });
  figure.player.addEventListener("step", tell);
  addEventListener("pageshow", () => {
    told = "";
  });
  on("click", "#end-following", () => {
    followed = false;
    telling = telling.then(() => endFollowing()).then(() => showLine("none"), report);
  });
  for (let walk = ledWalk(); walk; walk = ledWalk()) {
    const news = document.hidden ? null : await ask(walk, "presenter");
    await telling;
    if (news === "expired" || (news && "ended" in news)) {
      if (walk !== ledWalk()) continue; // It was ended here, and the tab leads its copy.
      invite.hidden = true;
      return showLine("none");
    }
    if (walk === ledWalk() && news && "followed" in news) {
      followed = Boolean(news.followed);
      showLine(followed ? "followed" : "none");
    }
    tell();
    await sleep(PAUSE);
  }
}

/** @param {Figure} figure @param {string} walk whose owner presents */
async function follow(figure, walk) {
  let [alone, stepping] = [false, false];

  function lookAlone() {
    alone = true;
    showLine("alone", location.pathname);
  }

  keepPresenting(figure.root);
  showLine("watching");
  figure.player.addEventListener("move", () => stepping || lookAlone());
  on("click", "#stop-following, [data-enter]", lookAlone);
  on("click", "#rejoin", (_, event) => {
    event.preventDefault();
    alone = false;
    showLine("watching");
  });
  for (; ; await sleep(PAUSE)) {
    if (document.hidden) continue;
    const news = await ask(walk, "presenter");
    if (news === "expired" || (news && "ended" in news)) return showLine("ended");
    if (alone || document.querySelector("dialog[open]")) continue;
    showLine(news === undefined ? "cut" : "watching");
    if (!news || !("next" in news)) continue;
    const { pathname, searchParams } = new URL(news.next, location.href);
    if (pathname !== location.pathname) {
      takeAlong(news.next, news.walk, figure.root);
      return location.replace(news.next);
    }
    const step = searchParams.get("step") ?? "0";
    stepping = true;
    if (step !== `${figure.step}` || figure.mode !== figure.opening) figure.goTo(step);
    stepping = false;
  }
}
