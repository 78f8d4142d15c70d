/** Requests to the server. All but uploads wait and try again while it cannot be reached. */

import { boot, find, sleep, write } from "./dom.js";

const { root } = boot();
const TIMEOUT = 30_000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status @param {number | null} [line] of the text that was sent */
  constructor(message, status, line = null) {
    super(message);
    this.status = status;
    this.line = line;
  }
}

const banner = find("#trouble", HTMLElement);
const home = banner.parentElement;

/** Shows a message at the top of the page; an empty one clears it. @param {string} message */
export function showAlert(message) {
  write(banner, message);
  placeBanner();
}

/** Whatever lies outside a modal dialog is covered by it, and hidden from screen readers. */
function placeBanner() {
  const holder = (banner.textContent && document.querySelector("dialog:modal")) || home;
  if (banner.parentElement !== holder) holder?.append(banner);
}

new MutationObserver(placeBanner).observe(document, { subtree: true, attributeFilter: ["open"] });

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) showAlert(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

/**
 * The first answer that is neither silence nor "come back later".
 * @param {string} path from the app's root
 * @param {RequestInit} [options]
 * @returns {Promise<{status: number, text: string}>}
 */
export async function request(path, options = {}) {
  for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
    const answer = await attempt(root + path, options);
    if (typeof answer !== "string" && ![429, 502, 503, 504].includes(answer.status)) {
      showAlert("");
      return answer;
    }
    showAlert(`${typeof answer === "string" ? answer : refusal(answer).message} Trying again…`);
    await sleep(pause);
  }
}

/** An answer, or why there is none. Any other error is thrown. @param {string} url @param {RequestInit} options */
async function attempt(url, { signal, ...options }) {
  signal?.throwIfAborted();
  const limit = new AbortController();
  const sent = new Request(url, { ...options, signal: limit.signal });
  const abort = () => limit.abort();
  const timer = setTimeout(abort, TIMEOUT);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(sent);
    return { status: response.status, text: await response.text() };
  } catch (error) {
    signal?.throwIfAborted();
    if (limit.signal.aborted) return "The server is slow to answer.";
    // Once the request is built, this is how a browser says that the network has failed.
    if (error instanceof TypeError) return "The server cannot be reached.";
    throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * Posts a file, once and with no time limit. Unlike `fetch`, this can tell how much has gone.
 * @param {string} path @param {Blob} body @param {AbortSignal} signal
 * @param {(share: number) => void} progress
 * @returns {Promise<string>} the text of a good answer
 */
export function sendOnce(path, body, signal, progress) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const sent = new XMLHttpRequest();
    signal.addEventListener("abort", () => sent.abort());
    sent.upload.onprogress = ({ loaded }) => progress(loaded / body.size);
    sent.onabort = () => reject(signal.reason);
    sent.onerror = () => reject(new Refusal("The file did not reach the server. Try again.", 0));
    sent.onload = () => {
      const { status, responseText: text } = sent;
      if (status < 400) resolve(text);
      else reject(refusal({ status, text }));
    };
    sent.open("POST", root + path);
    sent.send(body);
  });
}

/** @param {{status: number, text: string}} answer */
export function refusal({ status, text }) {
  try {
    const { message, line } = JSON.parse(text).error;
    return new Refusal(message, status, line);
  } catch {
    return new Refusal(`The server cannot answer (error ${status}).`, status);
  }
}

/** The text of a good answer. @param {string} path @param {RequestInit} [options] */
export async function fetchText(path, options) {
  const answer = await request(path, options);
  if (answer.status >= 400) throw refusal(answer);
  return answer.text;
}

/** Gets JSON, or posts `body` and gives the answer. @param {string} path @param {object} [body] */
export async function call(path, body) {
  // The second header asks for the frames ahead and the footprints, along with a walk.
  const headers = { "Content-Type": "application/json", "Warpmaze-Page": "1" };
  const posted = body && { method: "POST", body: JSON.stringify(body) };
  return JSON.parse(await fetchText(path, { headers, ...posted }));
}
