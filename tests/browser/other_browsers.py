"""The main ways through the pages, in Firefox and WebKit. `scripts/test-browsers` runs this."""

import shutil
from urllib.request import ProxyHandler, build_opener

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests import mazes

BOX = "return arguments[0].getBoundingClientRect().toJSON()"


def program(*names):
    """Given a path, Selenium downloads nothing."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {names[0]}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Tab:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def open(self, path):
        self.driver.get(self.root + path)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector), selector)

    def until(self, seen, what):
        wait = WebDriverWait(self.driver, 20, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: seen(), f"Never seen: {what}")

    def expect(self, selector, words):
        self.until(lambda: words in self.find(selector).get_property("textContent"), words)

    def expect_last(self, name):
        for view in ("maze", "graph", "line"):
            self.find(f'[data-view={view}] [data-node="{name}"][data-mark=last]')

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def drag(self, *selectors):
        """From the middle of one to that of the last. The drivers cannot aim at SVG themselves."""
        actions = ActionBuilder(self.driver)
        for index, selector in enumerate(selectors):
            box = self.driver.execute_script(BOX, self.find(selector))
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            actions.pointer_action.move_to_location(round(x), round(y))
            if not index:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    click = drag

    def with_control(self, key):
        chain = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key)
        chain.key_up(Keys.CONTROL).perform()

    def paste(self, text):
        """The text is cut from the box, so that it comes back through the real clipboard."""
        self.open("/")
        box = self.find("#text")
        box.click()
        self.driver.execute_script("arguments[0].value = arguments[1]", box, text)
        for key in "axv":
            self.with_control(key)
        self.until(lambda: box.get_property("value") == text, "the pasted text")

    def begin(self, text, line):
        self.paste(text)
        self.expect("#line-text", line)
        self.find("#source .submit").click()
        self.until(lambda: "/w/" in self.driver.current_url, "the walk's address")
        return self.driver.current_url.partition("/w/")[2][:16]


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, server):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield Tab(driver, server.url)


def test_a_pasted_maze_is_walked(tab):
    walk = tab.begin(mazes.EXAMPLE_2, mazes.LINE_2)
    tab.open(f"/w/{walk}")
    tab.press(Keys.RIGHT * 4)
    tab.expect_last("E")
    tab.driver.refresh()
    tab.expect("#counter", "4 of 4")
    tab.find('[data-view=graph] [data-node="D"].visited')
    tab.click('[data-view=maze] [data-node="H"]')
    tab.expect_last("H")
    assert not tab.find("#trouble").text


def test_a_disk_is_dragged(tab):
    tab.open("/hanoi")
    tab.drag("[data-view=pegs] [data-token=d1]", "[data-view=pegs] [data-peg=C]")
    tab.expect("#caption", "Disk 1 moved from A to C")


def test_a_lesson_plays(tab):
    tab.open(f"/w/{tab.begin(mazes.EXAMPLE_2, mazes.LINE_2)}/lessons/flatten")
    tab.find("#replay").click()
    tab.until(lambda: int(tab.find("#jump").get_property("value")) >= 2, "the third step")


def test_the_offline_file_plays_and_walks(tab, tmp_path):
    draft = f'{{"walk": "{tab.begin(mazes.EXAMPLE_2, mazes.LINE_2)}"}}'.encode()
    fetch = build_opener(ProxyHandler({})).open
    story = fetch(f"{tab.root}/api/stories", draft).headers["Location"]
    file = tmp_path / "story.html"
    file.write_bytes(fetch(f"{tab.root}{story}.html").read())
    tab.driver.get(file.as_uri())
    tab.find(".view.fitted")
    tab.find(".caption").click()  # WebKit's new page has no focus yet.
    tab.press(Keys.RIGHT * 4)
    tab.expect_last("E")
