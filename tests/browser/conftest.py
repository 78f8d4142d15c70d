import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.servers import Server

# This limit only ends a test that hangs. No test may pass or fail by the machine's speed.
PATIENCE = int(os.environ.get("WARPMAZE_TEST_SECONDS", 60)) * 1000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.executable())


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server') / 'browser.db'}") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens an address as a new visitor. A script's error fails the test.

    Only a `first` visit is shown the flattening.
    """
    contexts, errors = [], []

    def open_page(address="/", size=(1280, 800), first=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(viewport=viewport, **options))
        contexts[-1].set_default_timeout(3 * PATIENCE)
        if not first:
            contexts[-1].add_init_script("try { localStorage['warpmaze-welcomed'] = 1 } catch {}")
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda m: "Content Security Policy" in m.text and errors.append(m.text))
        page.goto(server.url + address if address.startswith("/") else address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(visit):
    return visit()
