/** The Share dialog's preview. The server draws it as it will draw the file. */

import { find, sleep } from "../dom.js";
import { fetchFile, made } from "./delivery.js";

/** @typedef {import("./ways.js").Way} Way */
/** @typedef {{svg?: string, text?: string, doubt?: string}} Drawn */

const FILM_PAUSE = 700; // Milliseconds without a change, before a film is begun.

export class Preview {
  #image = find("#preview", HTMLImageElement);
  #text = find("#preview-text", HTMLElement);
  #progress = find("#preview-progress", HTMLProgressElement);
  #doubt = find("#share-doubt", HTMLElement);
  /** @type {Promise<unknown>} The server cannot drop a film, so it is asked for one at a time. */
  #filming = Promise.resolve();

  /** Until the next one comes. */
  outdate() {
    this.#image.parentElement?.setAttribute("aria-busy", "true");
    this.#progress.hidden = true;
  }

  /** @param {Drawn} drawn */
  show({ svg, text, doubt }) {
    this.#image.parentElement?.removeAttribute("aria-busy");
    [this.#text.hidden, this.#doubt.hidden] = [!text, !doubt];
    if (svg) this.#image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    else this.#image.removeAttribute("src");
    [this.#text.textContent, this.#doubt.textContent] = [text ?? "", doubt ?? ""];
  }

  /** Plays the film itself. @param {Way} way @param {object} request @param {() => boolean} wanted */
  async play(way, request, wanted) {
    [this.#progress.hidden, this.#progress.value] = [false, 0];
    await Promise.allSettled([this.#filming, sleep(FILM_PAUSE)]);
    if (!wanted()) return;
    this.#filming = made(way, request, (share) => {
      if (wanted()) this.#progress.value = share;
    });
    await this.#filming;
    if (!wanted()) return;
    const reader = new FileReader();
    reader.onload = () => {
      if (wanted()) [this.#progress.hidden, this.#image.src] = [true, `${reader.result}`];
    };
    reader.readAsDataURL(await fetchFile(way, request));
  }
}
