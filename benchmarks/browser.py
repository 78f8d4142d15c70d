"""In Chromium: from a key press, or a paste, to the frame after the one that paints its outcome."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from tests import chromium
from tests.browser.acts import reach
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .harness.timing import Figure
from .harness.visitor import playground

PRESSES = 100
PASTES = 5
DELAY = 150  # Milliseconds.
# A message posted during an animation frame arrives once that frame is painted.
WATCH = """([event, selector]) => {
  let start;
  addEventListener(event, ({ timeStamp }) => { start = timeStamp; }, { once: true, capture: true });
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    observer.observe(document.querySelector(selector), { childList: true });
  });
}"""


def delay(page: Page, milliseconds: int = DELAY) -> None:
    """Makes every request take at least so long."""
    session = page.context.new_cdp_session(page)
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", unlimited | {"latency": milliseconds})


def paste(page: Page, text: str) -> float:
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    reach(page.locator("#text")).select_text()
    page.evaluate(WATCH, ["paste", ".panes"])
    page.keyboard.press("ControlOrMeta+v")
    return page.evaluate("painted")


def presses(page: Page) -> Iterator[float]:
    """Five a second, along the line and turning at walls. The sentence changes with the marks."""
    page.wait_for_timeout(1500)
    keys = ["ArrowRight", "ArrowLeft"]
    for _ in range(PRESSES):
        page.evaluate(WATCH, ["keydown", "#caption"])
        page.keyboard.press(keys[0])
        yield page.evaluate("painted")
        if "wall" in page.evaluate("caption.textContent"):
            keys.reverse()
        page.wait_for_timeout(200)


def figures() -> Iterator[Figure]:
    with playground() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.executable())
        page = browser.new_page(
            viewport={"width": 1280, "height": 800}, permissions=["clipboard-write"]
        )
        page.goto(server.url)
        yield _slowest("the example", page)
        with browser.new_page(viewport=page.viewport_size) as far:
            far.goto(server.url)
            delay(far)
            yield _slowest(f"the example under {DELAY} ms of delay", far)
        for texture, algorithm in (("winding", "backtracker"), ("bushy", "prim")):
            texts = [write(generate(50, 50, seed, 0, algorithm)) for seed in range(PASTES)]
            seconds = median(paste(page, text) for text in texts) / 1000
            assert page.locator("[data-view]").count() == 3
            yield Figure(f"Paste to all views, 50×50 {texture}, median", seconds, "s", "at most 1")
            page.get_by_role("button", name="Flatten").click()
            page.wait_for_timeout(4000)  # Until the threads have lifted into the line.
            yield _slowest(f"50×50 {texture}", page)


def _slowest(name: str, page: Page) -> Figure:
    slow = quantiles(presses(page), n=20)[-1]
    return Figure(f"Key to paint, {name}, 95th percentile", slow, "ms", "at most 50")
