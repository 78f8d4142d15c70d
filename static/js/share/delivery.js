/** What the Share dialog hands over: a link, an embed's code, or a file. */

import { boot, find, sleep } from "../dom.js";
import { call, Refusal, refusal } from "../server.js";

/** @typedef {import("./ways.js").Way} Way */

const { root } = boot();
const SAVING = 60_000; // Milliseconds that a browser is given to save a file.

/** @type {Map<string, Promise<void>>} the files on their way, in order */
const ordered = new Map();

/**
 * Shows what to copy in place of the button that makes it, or that button if there is no story yet.
 * @param {string} id @param {Way} way @param {string} title
 */
export function showLink(id, { name, query, takes }, title) {
  const shown = Boolean(id) && takes.has("link");
  [find("#made", HTMLElement).hidden, find("#deliver", HTMLElement).hidden] = [!shown, shown];
  const address = new URL(`${root}/s/${id}${name === "embed" ? "/embed" : ""}`, location.href);
  address.search = `${query}`;
  find("#story-open", HTMLAnchorElement).href = address.href;
  const text = name === "embed" ? embedding(address, title) : address.href;
  find("#story-link", HTMLInputElement).value = shown ? text : "";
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
 * @param {Way} way @param {object} request @param {(share: number) => void} show its progress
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

/** @param {Way} way @param {object} request */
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

/** Files come in turn, and a second press asks for none twice. @param {Way} way @param {object} request */
export async function download(way, request) {
  const key = JSON.stringify([way.at, `${way.query}`, { ...request, previewed: "" }]);
  if (ordered.has(key)) return;
  const saved = Promise.allSettled(ordered.values()).then(() => save(way, request));
  ordered.set(key, saved);
  await saved.finally(() => ordered.delete(key));
}

/** @param {Way} way @param {object} request */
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
    const href = URL.createObjectURL(await fetchFile(way, request));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING);
  } finally {
    bar.hidden = true;
  }
}

/** A browser allows this only soon after a click. @param {Way} way @param {object} request */
function openInTab({ at, query }, request) {
  const target = `sheet-${Date.now()}`;
  if (!window.open("", target)) return false;
  const form = find("#new-tab", HTMLFormElement);
  find("input", HTMLInputElement, form).value = JSON.stringify(request);
  Object.assign(form, { action: `${root}${at}/file?${query}`, target }).submit();
  return true;
}
