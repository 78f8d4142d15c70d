/** The last few pictures that were read. They stay in this browser, and a walk knows only the name. */

const KEPT = 12;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function pictures() {
  const opening = indexedDB.open("warpmaze", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
  return (await answerOf(opening)).transaction("pictures", "readwrite").objectStore("pictures");
}

/** Names sort by time, so the oldest go first. @param {string} name @param {KeptPicture} picture */
export async function keepPicture(name, picture) {
  try {
    const store = await pictures();
    store.put(picture, name);
    for (const old of (await answerOf(store.getAllKeys())).slice(0, -KEPT)) store.delete(old);
  } catch {
    // Storage is full or forbidden. The picture is still in the page.
  }
}

/** @param {string} name @returns {Promise<KeptPicture | undefined>} */
export const keptPicture = (name) =>
  pictures()
    .then((store) => answerOf(store.get(name)))
    .catch(() => undefined);
