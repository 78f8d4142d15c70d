/** What the Share dialog hands over: a link, an embed's code, or a file. */

import { boot, find } from "../dom.js";
import { call } from "../server.js";

const { root } = boot();

/**
 * Shows what to copy in place of the button that makes it, or that button if there is no story yet.
 * @param {string | undefined} id @param {import("./ways.js").Way} way @param {string} title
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
  const look = 'width="100%" height="620" allow="fullscreen" loading="lazy" style="border:0"';
  return `<iframe src="${src}" title="${name}" ${look}></iframe>`;
}

/**
 * Shows the server's progress until the file is made, and saves it.
 * @param {string} progress @param {string} file their paths @param {boolean} opens in a tab instead
 */
export async function download(progress, file, opens) {
  const bar = find("#file-progress", HTMLProgressElement);
  bar.removeAttribute("value");
  bar.hidden = false;
  try {
    for (let done = 0; done < 1; ) {
      done = (await call(progress)).progress;
      if (done) bar.value = done;
    }
    // A browser lets a page open a tab only soon after a click.
    if (opens && window.open(root + file)) return;
    Object.assign(document.createElement("a"), { href: root + file, download: "" }).click();
  } finally {
    bar.hidden = true;
  }
}
