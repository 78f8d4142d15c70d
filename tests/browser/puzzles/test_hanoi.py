from playwright.sync_api import expect

from tests.browser.acts import (
    PHONE,
    expect_caption,
    expect_step,
    fits,
    keys,
    press,
    reach,
    share,
    study,
    write,
)


def peg(page, name):
    return page.locator(f".view [data-peg={name}]")


def disk(page, number):
    return page.locator(f"[data-token=d{number}]")


def middle(part):
    box = part.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, number, name):
    page.mouse.move(**middle(disk(page, number)))
    page.mouse.down()
    page.mouse.move(**middle(peg(page, name)), steps=3)
    page.mouse.up()


def expect_disks(page, state):
    """Where the disks are drawn, once they have landed."""
    for number, name in enumerate(state, 1):
        x, level = 160 * "ABC".index(name), state[number:].count(name)
        expect(disk(page, number)).to_have_attribute(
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
    reach(page.locator("#jump")).fill(str(2**64 - 1))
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
    points = [middle(part) for part in (disk(page, 1), peg(page, "B"), peg(page, "C"))]
    screen = page.context.new_cdp_session(page)
    for kind, touches in zip(("Start", "Move", "Move", "End"), [*zip(points), ()], strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [*touches]})
    expect_disks(page, "CAA")


def test_a_drag_takes_the_disk_under_the_pointer(visit):
    page = visit("/hanoi?show=line")
    drag(page, 3, "C")
    expect_caption(page, "Disk 3 lies under another")
    expect_disks(page, "AAA")
    keys(page, ">")
    expect(disk(page, 1)).to_have_attribute("transform", "translate(50 -134)")
    drag(page, 1, "B")
    expect_disks(page, "BAA")
    peg(page, "A").click()
    peg(page, "A").click()
    expect_disks(page, "BAA")
    peg(page, "A").click()
    drag(page, 2, "C")
    expect_disks(page, "BCA")


def test_a_card_of_the_shortest_way_can_be_the_goal(visit):
    page = visit("/hanoi?show=timeline")
    press(page, "Set goal")
    page.locator(".move", has_text="disk 3").click()
    expect(page.locator("#text")).to_have_value("AAA BBC")


def test_a_jump_to_the_goal_earns_no_praise(visit):
    page = visit("/hanoi?show=timeline")
    write(page, "4")
    expect(page.locator("#way-count")).to_have_text("of 15")
    page.fill("#way-step", "15")
    page.keyboard.press("Enter")
    expect_caption(page, "the goal")
    expect(page.locator("#caption")).not_to_contain_text("fewest")
