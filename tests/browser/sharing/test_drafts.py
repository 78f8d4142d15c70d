"""The Share dialog's draft belongs to its page, and says how it differs from that."""

from playwright.sync_api import expect

from tests.browser.acts import choose, expect_step, keys, make_link, press, save, share


def walk_and_share(page, moves):
    keys(page, moves)
    expect_step(page, len(moves))
    press(page, "Share")
    expect(page.locator("#sentence")).to_be_enabled()


def test_a_story_s_changes_show_and_end_with_discard_or_with_their_copy(page):
    page.goto(address := share(page, "First"))
    press(page, "Share")
    page.get_by_label("Title").fill("Second")
    page.fill("#sentence", "Mended")
    page.reload()
    press(page, "Share")
    changes = page.locator("#draft-changes")
    expect(changes).to_contain_text("You changed the title and a sentence, so this is a copy.")
    press(page, "Discard changes")
    expect(changes).to_be_hidden()
    expect(page.locator("#sentence")).to_have_value(page.inner_text("#caption"))
    page.goto(share(page, "Third", opened=True))
    expect(page.locator("h1")).to_have_text("Third")
    page.go_back()
    press(page, "Share")
    choose(page, "Link")
    expect(page.locator("#story-link")).to_have_value(address)


def test_what_is_delivered_was_previewed_though_another_tab_walks_on(page):
    walk_and_share(page, ">>")
    choose(page, "Link")
    page.fill("#sentence", "Mine")
    expect(page.locator("#draft-changes")).to_contain_text("a sentence")
    other = page.context.new_page()
    other.goto(page.url)
    press(other, "Undo")
    expect_step(other, 1, 2)
    keys(other, "<")
    expect_step(other, 2)
    page.click("#deliver")
    expect(page.locator("#share-fault")).to_contain_text("The walk has changed")
    told = other.inner_text("#caption")
    expect(page.locator("#sentence")).to_have_value(told)
    page.goto(make_link(page) + "?step=2")
    expect(page.locator("#caption")).to_have_text(told)


def test_a_range_is_said_and_kept_and_has_no_say_where_it_is_hidden(page, tmp_path):
    walk_and_share(page, ">>>")
    page.get_by_text("Steps and views").click()
    page.get_by_label("From step").fill("1")
    page.get_by_label("To step", exact=True).fill("2")
    press(page, "Close")
    keys(page, ">")
    expect_step(page, 4)
    press(page, "Share")
    expect(page.locator("#draft-range")).to_have_text("Steps 1–2 of 4")
    press(page, "Discard changes")
    expect(page.locator("#draft-range")).to_have_text("")
    press(page, "Close")
    press(page, "Undo")
    expect_step(page, 3, 4)
    press(page, "Share")
    expect(page.locator("#draft-range")).to_have_text("Steps 0–3 of 4")
    page.get_by_label("From step").fill("x")
    expect(page.locator("#share-fault")).to_contain_text("From step: Write a whole number")
    page.get_by_label("From step").fill("99")
    expect(page.locator("#share-fault")).to_contain_text("no step “99”: they run from 0 to 4")
    expect(page.locator("#draft-step")).to_have_text("3")
    assert save(page, "Blank maze", tmp_path).read_bytes().startswith(b"\x89PNG")
    press(page, "My stories", "link")
    expect(page.locator("main")).to_contain_text("There are none")


def test_a_loop_before_any_move_is_of_the_flattening(page):
    press(page, "Share")
    choose(page, "Clip")
    expect(page.locator("[data-field=lesson]")).to_be_visible()
    page.wait_for_function("() => decodeURIComponent(preview.src).includes('it flattened?')")
    choose(page, "Picture")
    expect(page.get_by_label("Title")).to_have_attribute("placeholder", "A walk through a 1D maze")


def test_a_sheet_opens_in_a_tab_of_its_own(page):
    walk_and_share(page, ">")
    choose(page, "Sheet")
    with page.context.expect_page() as tab:  # Ahead, or a slow machine would be too late.
        page.evaluate("open = ((tab) => (_, name) => Object.assign(tab, { name }))(open())")
    page.click("#deliver")
    expect(tab.value.locator("figure")).to_have_count(2)
