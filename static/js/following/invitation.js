/** The QR code by which a class comes to a presenter's walk. */

import { find, on } from "../dom.js";
import { fetchText, report } from "../server.js";

/** @param {() => Promise<string | undefined>} walkId it may have to make the walk first @param {() => string} query */
export function bindInvitation(walkId, query = () => "") {
  const dialog = find("#invitation", HTMLDialogElement);

  async function show() {
    const address = `/_/walks/${await walkId()}/invitation${query()}`;
    find("div", HTMLElement, dialog).innerHTML = await fetchText(address);
    if (!dialog.open) dialog.showModal();
  }

  on("click", "#invite", () => show().catch(report));
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation(); // Escape closes this, and the presenting goes on.
    if (event.key.toLowerCase() === "q") dialog.close();
  });
}
