/** The page that makes worksheets. Its preview and its address follow the form. */

import { find, sleep } from "../../dom.js";
import { call, Refusal } from "../../server.js";
import { download } from "../../share/delivery.js";

const AT = "/_/maze/worksheets";
const TYPING = 200; // Milliseconds.

const form = find("#set", HTMLFormElement);
const preview = find("#preview", HTMLImageElement);
const fault = find("#fault", HTMLElement);
let asked = 0;

const chosen = () => new URLSearchParams([...new FormData(form)].map((field) => field.map(String)));

async function refresh() {
  const turn = ++asked;
  preview.setAttribute("aria-busy", "true");
  await sleep(TYPING);
  if (turn !== asked) return;
  const invalid = form.querySelector("input:invalid");
  if (invalid instanceof HTMLInputElement) {
    throw new Refusal(
      `${invalid.labels?.[0].textContent.trim()}: ${invalid.validationMessage}`,
      400,
    );
  }
  history.replaceState(null, "", `?${chosen()}`);
  const { svg } = await call(`${AT}/preview?${chosen()}`, {});
  if (turn !== asked) return;
  preview.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  preview.removeAttribute("aria-busy");
}

/** Says why something was refused. @param {Promise<void>} work */
function attempt(work) {
  fault.textContent = "";
  work.catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    fault.textContent = error.message;
  });
}

form.addEventListener("input", () => attempt(refresh()));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const query = chosen();
  if (event.submitter?.id === "key") query.set("key", "1");
  attempt(download({ at: AT, query }, {}));
});
