/** Small helpers for the page. */

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}`);
}

/**
 * Listens on the whole page or figure, so that the listener outlives swapped elements.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement | SVGElement, event: DocumentEventMap[K]) => void} listener
 * @param {Node} [within]
 */
export function on(type, selector, listener, within = document) {
  within.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement || element instanceof SVGElement) {
      listener(element, /** @type {DocumentEventMap[K]} */ (event));
    }
  });
}

/** Its target, also where that lies in a shadow root. @param {Event} event */
export function targetOf(event) {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** @type {WeakMap<Node, [string, EventListener, boolean][]>} */
const pageListeners = new WeakMap();

/**
 * Listens on the whole page for a figure, but only while that is in the page.
 * @template {keyof DocumentEventMap} K
 * @param {Node} root @param {K} type @param {(event: DocumentEventMap[K]) => void} listener
 */
export function onPage(root, type, listener, capture = false) {
  const hear = /** @type {EventListener} */ (listener);
  pageListeners.set(root, [...(pageListeners.get(root) ?? []), [type, hear, capture]]);
  document.addEventListener(type, hear, capture);
}

/** Call it when a figure has left the page, or has come back. @param {Node} root */
export function followPresence(root) {
  for (const each of pageListeners.get(root) ?? []) {
    if (root.isConnected) document.addEventListener(...each);
    else document.removeEventListener(...each);
  }
}

/** @param {Node} root @param {() => void} listener */
export const onEscape = (root, listener) =>
  onPage(root, "keydown", ({ key }) => key === "Escape" && listener());

/** What the server has put into the page for its scripts. */
export const boot = () => JSON.parse(find("#boot", HTMLScriptElement).text);

/** Writing even the same text again costs a layout. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @template {number | bigint} T @param {T} value @param {T} low @param {T} high */
export function clamp(value, low, high) {
  if (value > high) return high;
  if (value < low) return low;
  return value;
}

/** Makes each button with `data-copy` copy the text of the element that it names. */
export function bindCopying() {
  on("click", "[data-copy]", async (button) => {
    const source = find(button.dataset.copy ?? "", HTMLElement);
    const field = source instanceof HTMLTextAreaElement || source instanceof HTMLInputElement;
    try {
      await navigator.clipboard.writeText(field ? source.value : source.textContent);
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP, but still allow the old way.
      if (field) source.select();
      else getSelection()?.selectAllChildren(source);
      document.execCommand("copy");
    }
    button.dataset.label ??= button.textContent;
    button.textContent = "Copied";
    await sleep(1500);
    button.textContent = button.dataset.label;
  });
}

/** Hands the browser a file to save, and a minute to do so. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Keeps a value for as long as this tab is open. @param {string} key @param {object | null} value */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. What was typed is still in the page.
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
