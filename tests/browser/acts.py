"""What a person does and sees."""

import re

from playwright.sync_api import expect

PHONE = (390, 844)


def reach(control):
    """Opens or points at whatever holds a control out of sight, as a person would."""
    box, menu = (control.locator(f"xpath=ancestor::{tag}") for tag in ("form", "details"))
    if box.count() and box.is_hidden():
        control.page.click("#fold")
    if menu.count() and menu.get_attribute("open") is None:
        menu.locator("summary").click()
    if control.locator("xpath=ancestor::*[@class='corner']").count():
        control.locator("xpath=ancestor::section").locator(".bar").hover()
    reading = control.locator("xpath=ancestor::*[contains(@class, 'reading')]")
    if reading.count() and reading.is_hidden():
        control.page.click("#how-read summary")
    return control


def press(page, name, role="button"):
    control = page.get_by_role(role, name=name, exact=True)
    if not control.count():
        control = page.get_by_role(role, name=name, exact=True, include_hidden=True)
        reach(control)
    control.click()


def write(page, text):
    reach(page.locator("#text")).fill(text)


def show(page, view):
    """Asks for a view that comes on request, or puts it away."""
    reach(page.locator("#show a", has_text=view)).click()


def paste(page, text, button="Flatten"):
    old = page.url
    write(page, text)
    press(page, button)
    page.wait_for_url(lambda url: url != old and "/w/" in url)


def keys(page, moves):
    for move in moves:
        page.keyboard.press({"<": "ArrowLeft", ">": "ArrowRight"}[move])


def node(page, view, name):
    return page.locator(f'[data-view="{view}"] [data-node="{name}"]').first


def expect_marks(page, last, before=None, views=("maze", "graph", "line")):
    for view in views:
        for mark, name in (("last", last), ("before", before)):
            marked = f'[data-view="{view}"] [data-mark="{mark}"]'
            if name:
                expect(node(page, view, name)).to_have_attribute("data-mark", mark)
            expect(page.locator(f'{marked}:not([data-node="{name}"])')).to_have_count(0)


def expect_step(page, step, steps=None):
    expect(page.locator("#counter")).to_have_text(f"{step} of {steps or step}")
    expect(page.locator("[data-saving]")).to_have_count(0)  # A step is painted before it is stored.


def expect_caption(page, words):
    expect(page.locator("#caption")).to_have_text(re.compile(words))


def stop_the_clock(page):
    """Timers and animations then go on only by `page.clock.run_for`, however busy the machine."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)


def fits(page):
    return page.evaluate(
        "document.documentElement.scrollHeight <= innerHeight"
        " && document.documentElement.scrollWidth <= innerWidth"
    )


def study(page, lesson, step=0):
    press(page, lesson)
    page.wait_for_url("**/lessons/*")
    if step:
        page.goto(f"{page.url}?step={step}")


def share(page, title="", opened=False):
    """Makes a story, and gives its link."""
    if not opened:
        press(page, "Share")
    choose(page, "Link")
    page.get_by_label("Title").fill(title)
    return make_link(page)


def choose(page, way):
    """In the Share dialog. All but four ways are folded away."""
    radio = page.locator("#ways").get_by_label(way, exact=True)
    if radio.is_hidden():
        page.get_by_text("More ways").click()
    radio.check()


def make_link(page):
    """A story that is made already shows its link with no press."""
    page.wait_for_selector(".screen:not([aria-busy])")
    if page.is_visible("#deliver"):
        page.click("#deliver")
    return page.wait_for_selector("#story-link").input_value()


def save(page, kind, folder):
    choose(page, kind)
    with page.expect_download() as download:
        page.click("#deliver")
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    return file
