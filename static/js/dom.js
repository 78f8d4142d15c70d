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
 * Listens on the whole document, so that the listener outlives swapped elements.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement | SVGElement, event: DocumentEventMap[K]) => void} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement || element instanceof SVGElement) listener(element, event);
  });
}

/** Writing even the same text again costs a layout. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Whether the person has asked for less motion. */
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Starts and ends slowly. @param {number} time from 0 to 1 */
export const ease = (time) => time * time * (3 - 2 * time);

let hushedUntil = 0;

/** Skips the frames of all motion for a moment, to be ready for what matters more. @param {number} milliseconds */
export function hush(milliseconds) {
  hushedUntil = performance.now() + milliseconds;
}

/**
 * Calls `draw` on each frame with a share that eases from 0 to 1.
 * @param {number} milliseconds
 * @param {(share: number) => void} draw
 * @param {(time: number) => number} [easing]
 * @returns {() => void} stops it where it is
 */
export function animate(milliseconds, draw, easing = ease) {
  if (calm() || milliseconds <= 0) {
    draw(1);
    return () => {};
  }
  let start = Infinity;
  let request = requestAnimationFrame(function tick(now) {
    // Nothing has moved by the first frame, which is left free to paint the new marks quickly.
    const skipped = now < start || performance.now() < hushedUntil;
    start = Math.min(start, now);
    const time = Math.min((now - start) / milliseconds, 1);
    if (!skipped) draw(easing(time));
    if (skipped || time < 1) request = requestAnimationFrame(tick);
  });
  return () => cancelAnimationFrame(request);
}

/** Makes each button with `data-key` answer to those keys, unless the person is typing. */
export function bindKeys() {
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey || !(target instanceof Element)) return;
    if (target.closest("textarea, dialog, [popover]") || isForField(key, target)) return;
    if (key === " " && target.closest("button, a, summary")) return;
    let name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
    if (event.ctrlKey || event.metaKey) {
      if (name !== "z" && name !== "y") return;
      if (event.shiftKey) name = "y";
    }
    const button = buttonFor(name);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/** A presenter's page keys always step. @param {string} key @param {Element} field */
function isForField(key, field) {
  if (key.startsWith("Page")) return false;
  if (field.matches("#speed")) return key !== "ArrowLeft" && key !== "ArrowRight";
  return field.matches("[type=range]") ? key.length > 1 : field.matches("input, select");
}

/** @param {string} key @returns {HTMLElement | null} */
export const buttonFor = (key) => document.querySelector(`[data-key~="${CSS.escape(key)}"]`);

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

/** Keeps a value for as long as this tab is open. @param {string} key @param {object} value */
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
