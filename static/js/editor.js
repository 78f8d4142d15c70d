/** The form in which a puzzle is typed. */

import { find, on } from "./dom.js";
import { report } from "./server.js";
import { showTab } from "./session.js";

export class Editor {
  form = find("#source", HTMLFormElement);
  text = find("#text", HTMLTextAreaElement);
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit().catch(report);
    });
    on("click", ".fault", () => this.#pointAtFault());
    this.#pointAtFault();
  }

  async #submit() {
    const body = new FormData(this.form);
    body.delete("from");
    const good = await this.#session.load("/_/walks", body);
    this.text.ariaInvalid = `${!good}`;
    if (!good) return this.#pointAtFault();
    showTab("2");
    // From here the arrow keys walk.
    find(".moves button:last-child", HTMLElement).focus();
  }

  /** Selects the character that the report names. */
  #pointAtFault() {
    const fault = document.querySelector(".fault");
    const [line, column] = ["line", "column"].map((n) => Number(fault?.getAttribute(`data-${n}`)));
    if (!line) return;
    const rows = this.text.value.split("\n");
    const before = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
    const characters = [...(rows[line - 1] ?? "")];
    const start = before + characters.slice(0, column - 1).join("").length;
    this.text.focus();
    this.text.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
    const { scrollHeight, scrollWidth, clientHeight, clientWidth } = this.text;
    const widest = rows.reduce((most, row) => Math.max(most, row.length), 1);
    const left = (scrollWidth * column) / widest - clientWidth / 2;
    this.text.scrollTo(left, (scrollHeight * line) / rows.length - clientHeight / 2);
  }
}
