from playwright.sync_api import expect

from tests.browser.acts import (
    PHONE,
    expect_caption,
    expect_step,
    fits,
    keys,
    press,
    share,
    study,
    write,
)


def peg(page, name):
    return page.locator(f".view [data-peg={name}]")


def expect_disks(page, state):
    """Where the disks are drawn, once they have landed."""
    for disk, name in enumerate(state, 1):
        x, level = 160 * "ABC".index(name), state[disk:].count(name)
        expect(page.locator(f"[data-token=d{disk}]")).to_have_attribute(
            "transform", f"translate({x} {-30 * level - 15})"
        )


def test_from_play_to_a_shared_story(visit):
    page = visit("/hanoi")
    peg(page, "A").click()
    peg(page, "C").click()
    expect_step(page, 1)
    peg(page, "A").drag_to(peg(page, "B"))
    expect_disks(page, "CBA")
    peg(page, "A").drag_to(peg(page, "B"))
    expect_caption(page, "Disk 3 cannot go on disk 2")
    expect_disks(page, "CBA")
    page.keyboard.type("cbac21bcac")
    expect_caption(page, "7 moves: the fewest possible")
    reader = visit(share(page) + "?step=4", PHONE)
    expect_disks(reader, "BBC")
    assert fits(reader)


def test_walking_the_line_moves_the_disks_and_a_disk_moves_the_walker(visit):
    page = visit("/hanoi?show=line")
    last = page.locator("[data-view=line] [data-mark=last]").first
    keys(page, ">>")
    expect_disks(page, "CAA")
    expect(last).to_contain_text("CAA")
    page.keyboard.type("ab")
    expect(last).to_contain_text("CBA")


def test_restart_during_an_animation_is_safe(visit):
    page = visit("/hanoi", PHONE, has_touch=True)
    press(page, "Solve")
    expect_step(page, 2, 7)
    peg(page, "A").tap()
    press(page, "Restart")
    expect_step(page, 0, 7)
    expect_disks(page, "AAA")
    assert fits(page)


def test_any_start_and_goal_can_be_set(visit):
    page = visit("/hanoi")
    for button, state, words in (("Move start", "BBA", "4 moves"), ("Set goal", "AAB", "5 moves")):
        press(page, button)
        press(page, f"state {state}")
        expect(page.locator("#report")).to_contain_text(words)
    expect(page.locator("#text")).to_have_value("BBA AAB")
    press(page, "One disk more")
    expect(page.locator("#text")).to_have_value("BBAA AABB")


def test_64_disks_jump_to_any_step_in_the_walk_and_in_the_lesson(visit):
    page = visit("/hanoi?show=timeline")
    write(page, "64")
    expect(page.locator("#way-count")).to_have_text("of 18,446,744,073,709,551,615")
    page.fill("#way-step", "18,446,744,073,709,551,614")
    page.keyboard.press("Enter")
    expect_caption(page, "1 move remains")
    study(page, "The recursion")
    page.fill("#jump", str(2**64 - 1))
    page.keyboard.press("Enter")
    expect_caption(page, "Move 9,223,372,036,854,775,808: disk 64")


def test_a_phone_shows_the_whole_count_of_64_disks(visit):
    page = visit("/hanoi?show=timeline", PHONE)
    write(page, "64")
    page.click("#fold")
    total = page.locator("#way-count")
    expect(total).to_contain_text("551,615")
    assert total.evaluate("span => span.scrollWidth <= span.clientWidth")
    assert fits(page)


def test_a_finger_drags_a_disk(visit):
    page = visit("/hanoi", PHONE, has_touch=True)
    boxes = [peg(page, name).bounding_box() for name in "ABC"]
    points = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]
    screen = page.context.new_cdp_session(page)
    for kind, touches in zip(("Start", "Move", "Move", "End"), [*zip(points), ()], strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [*touches]})
    expect_disks(page, "CAA")
