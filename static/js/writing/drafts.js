/** The articles that are being written in this browser. Each has a key of its own in its storage. */

const PREFIX = "warpmaze-article-";

/** @typedef {{id: string, text: string, saved: number}} ArticleDraft */

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** @param {string} id @returns {ArticleDraft | undefined} */
export function readDraft(id) {
  try {
    const { text, saved } = JSON.parse(localStorage[PREFIX + id]);
    return typeof text === "string" ? { id, text, saved } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest comes first. */
export function allDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const drafts = keys.flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? []);
    return drafts.sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** False if storage is full or forbidden. @param {string} id @param {string} text */
export function keepDraft(id, text) {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ text, saved: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function deleteDraft(id) {
  if (readDraft(id)) localStorage.removeItem(PREFIX + id);
}

/** Its first heading. @param {string} text */
export const titleOf = (text) => text.match(/^#+ +(\S.{0,59})/m)?.[1].trim() ?? "Untitled";

/** The text with a block at its end, after closing a fence that was left open. @param {string} text @param {string} block */
export function appended(text, block) {
  let [indent, fence] = [0, ""];
  for (const line of text.split("\n")) {
    const [, lead = "", marks = "", rest = ""] =
      line.match(/^( *(?:(?:[-+*]|\d+[.)]) +)?)(`{3,}(?!.*`)|~{3,})(.*)/) ?? [];
    if (!fence) {
      if (!lead.startsWith("    ")) [indent, fence] = [lead.length, marks];
    } else if (marks.startsWith(fence) && lead.length < indent + 4 && !(lead + rest).trim()) {
      fence = "";
    }
  }
  const closed = fence ? `${text.replace(/\n?$/, "\n")}${" ".repeat(indent)}${fence}` : text;
  return closed.replace(/\n?\n?$/, "\n\n") + block;
}
