/** What the Share dialog hands over: a link, an embed's code, or a file. */

import { boot, find, saveFile, sleep } from "../dom.js";
import { call, Refusal, refusal } from "../server.js";
import { allDrafts, appended, keepDraft, newId, titleOf } from "../writing/drafts.js";

/** @typedef {import("./ways.js").Way} Way */
/** @typedef {Pick<Way, "at" | "query"> & {kind?: string}} Order where a file is asked for */

const { root } = boot();

/** @type {Map<string, Promise<void>>} the files on their way, in order */
const ordered = new Map();

/**
 * Shows what to copy in place of the button that makes it, or that button if there is no story yet.
 * @param {string} id @param {Way} way @param {string} title
 */
export function showLink(id, { name, query, takes }, title) {
  const shown = Boolean(id) && takes.has("link");
  [find("#made", HTMLElement).hidden, find("#deliver", HTMLElement).hidden] = [!shown, shown];
  if (!id) find("#added", HTMLElement).hidden = true;
  const address = new URL(`${root}/s/${id}${name === "embed" ? "/embed" : ""}`, location.href);
  address.search = `${query}`;
  find("#story-open", HTMLAnchorElement).href = address.href;
  const text = name === "embed" ? embedding(address, title) : address.href;
  find("#story-link", HTMLInputElement).value = shown ? text : "";
}

/** Appends the figure to the draft that was last written in. @param {Way} way @param {object} request */
export async function addToArticle({ query }, request) {
  const { fence } = await call(`/_/drafts/fence?${query}`, request);
  if (!find("#added", HTMLElement).hidden) return; // It was a double click.
  const { id, text } = allDrafts()[0] ?? { id: newId(), text: "# My article" };
  if (!keepDraft(id, appended(text, fence))) {
    throw new Refusal("This browser has no room for the figure. Download its story file.", 0);
  }
  [find("#added", HTMLElement).hidden, find("#deliver", HTMLElement).hidden] = [false, true];
  find("#added span", HTMLElement).textContent = `Added to “${titleOf(text)}”.`;
  const link = find("#added a", HTMLAnchorElement);
  link.href = `${root}/write?draft=${id}#end`;
  link.focus();
}

/** @param {URL} address @param {string} title */
function embedding(address, title) {
  const [src, name] = [address.href, title].map((text) =>
    text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  );
  const look = 'width="100%" height="560" allow="fullscreen" loading="lazy" style="border:0"';
  return `<iframe src="${src}" title="${name}" ${look}></iframe>${find("#story-link", HTMLElement).dataset.sizing}`;
}

/**
 * Waits until the server has made a file, and gives its name.
 * @param {Order} way @param {object} request @param {(share: number) => void} show its progress
 * @returns {Promise<string>}
 */
export async function made({ at, query }, request, show) {
  for (let pause = 0; ; pause = Math.min(pause + 50, 1000)) {
    const { progress, name } = await call(`${at}/progress?${query}`, request);
    if (progress >= 1) return name;
    show(progress);
    await sleep(pause);
  }
}

/** @param {Order} way @param {object} request */
export async function fetchFile({ at, query }, request) {
  const sent = { method: "POST", body: new Blob([JSON.stringify(request)]) };
  try {
    const answer = await fetch(`${root}${at}/file?${query}`, sent);
    if (answer.ok) return await answer.blob();
    throw refusal({ status: answer.status, text: await answer.text() });
  } catch (error) {
    throw error instanceof TypeError
      ? new Refusal("The file did not arrive. Try again.", 0)
      : error;
  }
}

/** Files come in turn, and a second press asks for none twice. @param {Order} way @param {object} request */
export async function download(way, request) {
  const key = JSON.stringify([way.at, `${way.query}`, { ...request, previewed: "" }]);
  if (ordered.has(key)) return;
  const saved = Promise.allSettled(ordered.values()).then(() => save(way, request));
  ordered.set(key, saved);
  await saved.finally(() => ordered.delete(key));
}

/** @param {Order} way @param {object} request */
async function save(way, request) {
  const bar = find("#file-progress", HTMLProgressElement);
  bar.removeAttribute("value");
  bar.hidden = false;
  try {
    const name = await made(
      way,
      request,
      (share) => share && bar.setAttribute("value", `${share}`),
    );
    if (way.kind === "sheet" && openInTab(way, request)) return;
    saveFile(await fetchFile(way, request), name);
  } finally {
    bar.hidden = true;
  }
}

/** A browser allows this only soon after a click. @param {Order} way @param {object} request */
function openInTab({ at, query }, request) {
  const target = `sheet-${Date.now()}`;
  if (!window.open("", target)) return false;
  const form = find("#new-tab", HTMLFormElement);
  find("input", HTMLInputElement, form).value = JSON.stringify(request);
  Object.assign(form, { action: `${root}${at}/file?${query}`, target }).submit();
  return true;
}
