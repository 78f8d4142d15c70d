/** The page /write: an article's Markdown beside its preview. */

import { bindCopying, boot, find, on, saveFile, sleep, write } from "../dom.js";
import { startFigures } from "../figure/element.js";
import { bindProse } from "../figure/prose.js";
import { bindMenus } from "../menus.js";
import { call, Refusal, report, sendOnce, showAlert } from "../server.js";
import { fetchFile, made } from "../share/delivery.js";
import { allDrafts, titleOf } from "./drafts.js";
import { Manuscript } from "./manuscript.js";
import { ArticlePreview, mistakeButton } from "./preview.js";

const TYPING = 300; // Milliseconds.

// An article's headings have ids of their author's choice, so this page's parts go by class.
const { sample, copy } = boot();
const header = find("header", HTMLElement);
const desk = find(".desk", HTMLElement);
const box = find(".markdown", HTMLTextAreaElement);
const news = find(".news", HTMLElement);
const mistakes = find(".mistakes", HTMLElement);
const making = find(".making", HTMLElement);
const chooser = find("[type=file]", HTMLInputElement, header);
const preview = new ArticlePreview(find(".article", HTMLElement));
/** @type {string | undefined} */ let previewed;
let previewing = Promise.resolve();

const manuscript = new Manuscript(box, (words, urgent) => {
  write(news, words);
  news.classList.toggle("doubt", urgent);
  document.title = `${titleOf(box.value)} · Write · Warpmaze`;
  const { text } = manuscript;
  sleep(previewed === undefined ? 0 : TYPING).then(() => {
    if (text === manuscript.text) refresh();
  });
});

/** It is done when the preview is that of the text in the box. */
function refresh() {
  previewing = Promise.allSettled([previewing]).then(async () => {
    if (previewed === manuscript.text) return;
    previewed = manuscript.text;
    const found = await preview.show(previewed).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return [{ line: error.line, message: `${error.message} The preview has stopped.` }];
    });
    const buttons = found.map(mistakeButton);
    // A screen reader reads them out whenever they are put in.
    const words = buttons.map((button) => button.textContent).join("");
    if (words !== mistakes.textContent) mistakes.replaceChildren(...buttons);
  });
  return previewing;
}

/** Where there is room for only one. @param {string} side */
function turnTo(side) {
  desk.dataset.side = side;
  for (const tab of desk.querySelectorAll("[data-tab]")) {
    tab.ariaPressed = `${tab.getAttribute("data-tab") === side}`;
  }
}

const caretLine = () => box.value.slice(0, box.selectionStart).split("\n").length;

/** @param {number} line */
function selectLine(line) {
  const { text } = manuscript;
  const rows = text.split("\n");
  const start = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
  turnTo("text");
  box.focus();
  box.setSelectionRange(start, start + (rows[line - 1]?.length ?? 0));
  // Lines wrap, so only a box with the text up to there can tell how far down that is.
  const ruler = /** @type {HTMLTextAreaElement} */ (box.cloneNode());
  ruler.value = text.slice(0, start);
  Object.assign(ruler.style, { position: "absolute", height: "0", width: `${box.offsetWidth}px` });
  box.after(ruler);
  box.scrollTop = ruler.scrollHeight - box.clientHeight / 2;
  ruler.remove();
}

function listDrafts() {
  const buttons = allDrafts().map(({ id, text, saved }) => {
    const [button, when] = [document.createElement("button"), document.createElement("span")];
    when.className = "small";
    when.append(new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }));
    button.append(titleOf(text), when);
    button.dataset.draft = id;
    button.ariaCurrent = `${id === manuscript.id}`;
    return button;
  });
  for (const old of header.querySelectorAll("[data-draft]")) old.remove();
  find(".drafts .items", HTMLElement).append(...buttons);
}

/** @param {File} [file] */
async function openFile(file) {
  if (!file) return;
  const answer = await sendOnce("/_/write/text", file, new AbortController().signal, () => {});
  manuscript.begin(JSON.parse(answer).text);
}

/** @param {string} kind of file, or "link" */
async function deliver(kind) {
  const request = { markdown: manuscript.text };
  if (kind === "link") {
    const address = new URL((await call("/api/articles", request)).url, location.href).href;
    find(".published input", HTMLInputElement).value = address;
    find(".published .button", HTMLAnchorElement).href = address;
    return find(".published", HTMLDialogElement).showModal();
  }
  const way = { at: `/_/write/${kind}`, query: new URLSearchParams() };
  const name = await made(way, request, (share) =>
    write(making, `Making the file… ${Math.round(100 * share)}%`),
  );
  saveFile(await fetchFile(way, request), name);
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  new: () => manuscript.begin("# Untitled\n\n"),
  open: () => chooser.click(),
  save() {
    const name =
      titleOf(manuscript.text)
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join("-") ?? "article";
    saveFile(new Blob([manuscript.text], { type: "text/markdown" }), `${name}.md`);
  },
  delete() {
    if (confirm(`Delete the draft “${titleOf(manuscript.text)}”?`)) manuscript.discard(sample);
  },
};

on("pointerdown", "*", () => showAlert("")); // On a phone it lies over the menus.
on("click", "[data-command]", ({ dataset }) => COMMANDS[dataset.command ?? ""](), header);
on("click", "[data-draft]", ({ dataset }) => manuscript.resume(dataset.draft ?? "", sample));
on("click", ".drafts summary", listDrafts);
on("click", "[data-tab]", ({ dataset }) => turnTo(dataset.tab ?? ""));
on("click", ".mistake", ({ dataset }) => dataset.line && selectLine(Number(dataset.line)));
on("click", ".markdown", () => preview.reveal(caretLine()));
on("click", "[data-deliver]", async ({ dataset: { deliver: kind = "" } }) => {
  write(making, kind === "link" ? "Making the link…" : "Making the file…");
  making.hidden = false;
  try {
    await deliver(kind);
  } catch (error) {
    await refresh();
    if (error instanceof Refusal && error.line) {
      selectLine(error.line);
      error.message = `Mend line ${error.line} first. ${error.message}`;
    }
    report(error);
  } finally {
    making.hidden = true;
  }
});
chooser.addEventListener("change", () => {
  openFile(chooser.files?.[0]).catch(report);
  chooser.value = "";
});
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") openFile(event.dataTransfer.files[0]).catch(report);
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  COMMANDS.save();
});

startFigures();
bindProse();
bindMenus(header);
bindMenus(find(".manuscript", HTMLElement));
bindCopying();

const toEnd = location.hash === "#end"; // Share has just added a figure there.
if (copy === null)
  manuscript.resume(new URLSearchParams(location.search).get("draft") ?? "", sample);
else manuscript.begin(copy);
box.readOnly = false;
refresh().then(() => {
  if (!toEnd) return;
  box.scrollTop = box.scrollHeight;
  preview.reveal(Number.POSITIVE_INFINITY);
});
