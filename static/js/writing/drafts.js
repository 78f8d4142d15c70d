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
