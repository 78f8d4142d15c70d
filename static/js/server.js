/** Requests to the server, which wait and try again while it cannot be reached. */

import { boot, find, sleep, write } from "./dom.js";

const { root } = boot();
const TIMEOUT = 30_000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Shows a message at the top of the page; an empty one clears it. @param {string} message */
export function showAlert(message) {
  write(find("#trouble", HTMLElement), message);
}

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
    let cause = "The server cannot be reached.";
    try {
      const limits = [AbortSignal.timeout(TIMEOUT), ...(options.signal ? [options.signal] : [])];
      const response = await fetch(root + path, { ...options, signal: AbortSignal.any(limits) });
      const answer = { status: response.status, text: await response.text() };
      if (![429, 502, 503, 504].includes(answer.status)) {
        showAlert("");
        return answer;
      }
      cause = refusal(answer).message;
    } catch {
      options.signal?.throwIfAborted();
    }
    showAlert(`${cause} Trying again…`);
    await sleep(pause);
  }
}

/** @param {{status: number, text: string}} answer */
export function refusal({ status, text }) {
  try {
    return new Refusal(JSON.parse(text).error.message, status);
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
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  return JSON.parse(await fetchText(path, options));
}
