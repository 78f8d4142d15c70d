/** The QR code by which a class comes to a presenter's walk. */

import { find, on } from "../dom.js";
import { fetchText, report } from "../server.js";

/** @param {() => Promise<Walk>} stored gives the walk, which it makes if there is none yet */
export function bindInvitation(stored) {
  const dialog = find("#invitation", HTMLDialogElement);

  async function show() {
    const address = `/_/walks/${(await stored()).id}/invitation${location.search}`;
    find("div", HTMLElement, dialog).innerHTML = await fetchText(address);
    if (!dialog.open) dialog.showModal();
  }

  on("click", "#invite", () => show().catch(report));
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation(); // Escape closes this, and the presenting goes on.
    if (event.key.toLowerCase() === "q") dialog.close();
  });
}
