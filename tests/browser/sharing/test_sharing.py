import functools
import http.server
import threading

from playwright.sync_api import expect

from tests.browser.acts import (
    PHONE,
    choose,
    expect_caption,
    expect_marks,
    expect_step,
    fits,
    keys,
    make_link,
    press,
    reach,
    save,
    share,
    stop_the_clock,
    study,
)
from tests.telling import HOSTILE


def test_a_lesson_is_stepped_scrubbed_and_played(page):
    study(page, "How was it flattened?")
    keys(page, ">")
    expect_caption(page, "6 dead ends")
    reach(page.get_by_label("Step", exact=True)).fill("13")
    expect_caption(page, "Lift trail 5")
    page.wait_for_url("**step=13")
    page.reload()
    reach(page.get_by_label("Speed")).select_option("8")
    press(page, "Watch")
    expect_caption(page, "the same maze")
    expect(page.locator("#replay")).to_have_text("Replay")


def test_a_thread_flies_from_the_maze_into_the_line(page):
    study(page, "How was it flattened?", 8)
    stop_the_clock(page)
    keys(page, ">")
    page.wait_for_selector(".flights", state="attached")
    maze, line = (page.locator(f"[data-view={name}]").bounding_box() for name in ("maze", "line"))
    heights = []
    for _ in range(100):
        page.clock.run_for(50)
        if not page.locator(".flights").count():
            break
        heights += [path.bounding_box()["y"] for path in page.locator(".flights path").all()[:1]]
    assert maze["y"] < heights[0] < maze["y"] + maze["height"]
    assert heights[-1] > line["y"]
    expect(page.locator(".flights")).to_have_count(0)


def test_the_presenter_view_has_large_type_and_obeys_the_page_keys(page):
    study(page, "How do warps work?")
    press(page, "Present")
    expect(page.locator(".top")).to_be_hidden()
    assert page.evaluate("parseFloat(getComputedStyle(caption).fontSize)") > 26
    for key in ("PageDown", "PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    expect_caption(page, "does not undo")
    assert fits(page)


def test_an_author_shares_and_a_reader_takes_over(page, visit):
    keys(page, ">>>>")
    expect_step(page, 4)
    press(page, "Share")
    expect(page.locator("#sentence")).to_have_value(page.inner_text("#caption"))
    page.get_by_text("Steps and views").click()
    page.get_by_label("From step").fill("1")
    page.get_by_role("checkbox", name="Graph").uncheck()
    press(page, "Previous step")
    expect(page.locator("#sentence")).to_have_value(
        "You stepped right into the corridor between D and E."
    )
    page.fill("#sentence", "Halfway <i>")
    page.wait_for_function("() => decodeURIComponent(preview.src).includes('Halfway')")
    reader = visit(share(page, HOSTILE[:-2], opened=True) + "?step=2", PHONE)
    expect(reader.locator("h1")).to_have_text(HOSTILE[:-2])
    expect_caption(reader, "^Halfway <i>$")
    expect(reader.locator("[data-view]")).to_have_count(2)
    assert fits(reader)
    keys(reader, "<")
    expect_caption(reader, "onto warp D")
    press(reader, "Open in the playground")
    expect_step(reader, 0)
    press(reader, "Back")
    expect_caption(reader, "between C and D")


def test_the_offline_file_plays_and_walks_with_no_network(page, visit, tmp_path):
    study(page, "Solve it")
    share(page)
    file = save(page, "Web page", tmp_path)
    reader, asked = visit("about:blank", offline=True), []
    reader.on("request", lambda request: asked.append(request.url))
    reader.goto(file.as_uri())
    keys(reader, ">>")
    expect_marks(reader, "D", "A")
    press(reader, "Try it")
    keys(reader, "<<")
    expect_marks(reader, "C", "D")
    keys(reader, "<")
    expect_caption(reader, "A wall blocks")
    expect_marks(reader, "C", "D")
    press(reader, "Done")
    expect_marks(reader, "D", "A")
    assert asked == [file.as_uri()]


def test_the_embed_works_in_a_narrow_column_of_another_site(page, visit, tmp_path):
    study(page, "How do warps work?")
    share(page)
    choose(page, "Embed")
    code = make_link(page)
    (tmp_path / "index.html").write_text(f'<div style="width:300px">{code}</div>')
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as blog:
        threading.Thread(target=blog.serve_forever, daemon=True).start()
        reader = visit(f"http://localhost:{blog.server_port}/")
        blog.shutdown()
    embed = reader.wait_for_selector("iframe").content_frame()
    expect(embed.locator("#replay")).to_be_visible()
    press(embed, "Next")
    expect_marks(embed, "D")
    assert fits(embed)
    # The frame follows the figure's own height, which follows its width.
    narrow = int(reader.get_attribute("iframe", "height"))
    reader.evaluate("document.querySelector('div').style.width = '680px'")
    reader.wait_for_function("(old) => document.querySelector('iframe').height < old", arg=narrow)
    assert narrow > 560
    assert fits(embed)
    assert not reader.context.cookies()


def test_a_story_file_opens_and_a_damaged_one_says_so(page, tmp_path):
    address = share(page, "From a file")
    file = save(page, "Story file", tmp_path)
    assert file.name == "From-a-file.json"
    press(page, "Close")
    damaged = {"name": "a.json", "mimeType": "text/plain", "buffer": file.read_bytes()[:-9]}
    page.set_input_files("#file", damaged)
    expect(page.locator("#trouble")).to_contain_text("damaged")
    page.set_input_files("#file", file)
    page.wait_for_url(address)


def test_a_lesson_works_without_scripts(visit):
    page = visit(java_script_enabled=False)
    study(page, "How do warps work?")
    press(page, "Next")
    expect_marks(page, "D")


def test_a_faulty_text_is_neither_explained_nor_lost(page):
    page.fill("#text", "|A B|")
    expect(page.locator(".fault")).to_be_visible()
    press(page, "Solve it")
    expect(page.locator("#trouble")).to_contain_text("Mend it first")
    expect(page.locator("#text")).to_have_value("|A B|")


def test_a_draft_survives_a_reload_and_a_story_can_be_told_again(page):
    study(page, "Solve it")
    press(page, "Share")
    expect(page.locator("#sentence")).not_to_have_value("")
    page.fill("#sentence", "A tpyo")
    page.reload()
    press(page, "Share")
    expect(page.locator("#sentence")).to_have_value("A tpyo")
    page.goto(share(page, opened=True))
    press(page, "Share")
    expect(page.locator("#sentence")).to_have_value("A tpyo")
    page.fill("#sentence", "A typo")
    page.goto(share(page, opened=True))
    expect_caption(page, "^A typo$")


def test_the_presenter_s_keys_work_after_any_control(page):
    study(page, "How was it flattened?")
    page.get_by_label("Speed").focus()
    page.keyboard.press("PageDown")
    expect_caption(page, "6 dead ends")
    reach(page.locator("#jump")).fill("4")
    for key in ("Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect_caption(page, "Trail 2 runs")
    press(page, "Present")
    page.keyboard.press("Space")
    expect(page.locator("#replay")).to_have_text("Pause")
    expect(page.locator(".top")).to_be_hidden()


def test_the_offline_file_also_plays_where_it_is_served(page):
    study(page, "How do warps work?")
    page.goto(share(page) + ".html")
    press(page, "Next")
    expect_marks(page, "D")


def test_the_offline_file_is_not_taken_for_a_maze(page, tmp_path):
    share(page)
    page.set_input_files("#file", save(page, "Web page", tmp_path))
    expect(page.locator("#trouble")).to_contain_text("plays by itself")


def test_a_story_file_opens_by_drop(page, server, tmp_path):
    address = share(page, "Dropped")
    text = save(page, "Story file", tmp_path).read_text(encoding="utf-8")
    page.goto(f"{server.url}/lights")
    files = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d; }",
        text,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": files})
    page.wait_for_url(address)
