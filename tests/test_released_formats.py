"""What a release stored opens in every later one. Never change the files in tests/data/format-*."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import warpmaze
from tests.registry import REGISTRY
from tests.telling import take_over
from tests.walking import boot_of
from warpmaze.articles import article
from warpmaze.engine import story
from warpmaze.errors import InputError
from warpmaze.render.frame import unpack

FORMAT_1 = Path(__file__).parent / "data" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")  # Only the database is new: story files did not change.
FORMAT_3 = FORMAT_1.with_name("format-3")


def owner_in(folder, tmp_path):
    copy = shutil.copy(folder / "warpmaze.db", tmp_path)
    client = warpmaze.create_app(
        {"DATABASE_URL": f"sqlite:///{copy}", "WALK_DAYS": 0}
    ).test_client()
    client.set_cookie("warpmaze_owner", f"the-owner-of-the-walks-in-{folder.name}")
    return client


@pytest.fixture
def old(tmp_path):
    return owner_in(FORMAT_1, tmp_path)


@pytest.mark.parametrize(
    ("walk", "move", "fact", "value"),
    [
        ("77f97a32ae13368d", "redo", "position", 13),
        ("79466e22097b017c", "3,1", "lit", 3),
        ("d5c49e4ee36befd0", "AC", "state", "BC"),
    ],
)
def test_a_walk_goes_on(old, walk, move, fact, value):
    assert old.get(f"/w/{walk}").status_code == 200
    version = old.get(f"/api/walks/{walk}").json["version"]
    answer = old.post(f"/api/walks/{walk}/moves", json={"move": move, "version": version})
    assert answer.json["frame"][fact] == value


@pytest.mark.parametrize(
    ("name", "link", "step", "words", "drawn"),
    [
        ("maze", "d80f008bf5cd31", 2, "Through the warp!", 'data-node="D" data-mark="last"'),
        ("lesson", "08afd69ad909f9", 1, "Lift trail 1 out", 'data-mark="landing"'),
        ("lights", "49e12e3677fcc1", 2, "The solution takes 3", 'data-mark="chosen"'),
        ("hanoi", "aed9a093e73ae9", 1, "Disk 1 moved from A to B", 'data-mark="fresh"'),
    ],
)
def test_a_story_opens_by_its_link_and_from_its_file(old, client, name, link, step, words, drawn):
    file = (FORMAT_1 / f"{name}.json").read_bytes()
    opened = client.post("/_/files", data=file).json["url"]
    for reader, url in ((old, f"/s/{link}"), (client, opened)):
        assert words in reader.get(f"{url}?step={step}").text
        assert drawn in reader.get(f"{url}.svg?step={step}").text
        assert reader.get(take_over(reader, url, step)).status_code == 200


@pytest.mark.parametrize("file", sorted(FORMAT_1.glob("*.json")), ids=lambda file: file.stem)
def test_all_that_each_stored_step_names_is_painted(file):
    opened = story.read(file.read_text(encoding="utf-8"), REGISTRY)
    panels, stored = opened.timeline.panels(), json.loads(file.read_bytes())
    assert {panel.name: panel.layout for panel in panels} == stored["views"]
    for frame in opened.frames():
        elements = [element for panel in panels for element in panel.drawing.painted(frame).iter()]
        marked = {
            (mark, part)
            for element in elements
            for mark in element.get("data-mark", "").split()
            for part in element.get("data-part").split()
        }
        assert {(m, part) for m, keys in frame.marks.items() for part in unpack(keys)} <= marked
        assert {e.get("data-token") for e in elements if e.get("transform")} >= set(frame.tokens)
        assert {e.get("data-track") for e in elements} >= {track for track, *_ in frame.via}
        assert {e.get("data-text"): e.text for e in elements}.items() >= frame.texts.items()
        assert not frame.focus or any(frame.focus in panel.drawing.places for panel in panels)


def test_format_2_keeps_makers_removals_stars_and_the_versions_of_steps(tmp_path):
    owner = owner_in(FORMAT_2, tmp_path)
    assert re.findall("<h2[^>]*>(.*)</h2>", owner.get("/stories").text) == [
        "Nobody&#39;s",
        "Ours",
        "Mine alone",
    ]
    assert owner.get("/s/674ffbce2e2849").status_code == 410
    for link, status in {
        "13ab3bd635dd70": 410,
        "6c1f3950930282": 200,
        "dadb0a1befc462": 200,
    }.items():
        assert owner.delete(f"/api/stories/{link}").status_code == 200
        assert owner.get(f"/s/{link}").status_code == status
    news = owner.get("/_/walks/d37f9728385ba296/news?version=2&step=2").json
    assert (news["step"], news["steps"], news["footprints"]["since"]) == (3, 4, 3)
    assert owner.get("/api/walks/a99b718514b79d01").json["stars"] == 3
    assert "3 of 3 stars" in owner.get("/play").text


def test_followers_of_a_format_2_walk_are_still_led_on(tmp_path):
    left, entered, old = "d37f9728385ba296", "a99b718514b79d01", tmp_path / "format-2"
    shutil.copytree(FORMAT_2, old)
    with closing(sqlite3.connect(old / "warpmaze.db")) as database, database:
        database.execute("UPDATE walks SET receipt = ? WHERE id = ?", (f"next:{entered}", left))
    follower = owner_in(old, tmp_path).application.test_client()
    assert follower.get(f"/api/walks/{left}").json["receipt"] == f"next:{entered}"
    assert follower.get(f"/_/walks/{left}/news?version=2&step=2").json == {"next": f"/w/{entered}"}


def test_format_3_keeps_an_article_its_maker_and_a_removal(tmp_path):
    owner, link = owner_in(FORMAT_3, tmp_path), "4d86120d7db894"
    stored = json.loads((FORMAT_3 / "article.json").read_bytes())
    assert owner.get(f"/a/{link}").text.count("<warp-maze") == 5
    assert owner.get(f"/a/{link}.md").text == stored["markdown"]
    titles = re.findall("<h2[^>]*>(.*)</h2>", owner.get("/stories").text)
    assert titles == ["Three puzzles", "Six moves"]
    assert owner.get("/a/23340cead95590").status_code == 410
    assert owner.delete(f"/api/articles/{link}").json["removed"]


def test_an_article_s_figures_come_from_its_document_and_are_not_read_again():
    stored = json.loads((FORMAT_3 / "article.json").read_bytes())
    stored["markdown"] = stored["markdown"].replace("100\n011", "no board")
    opened = article.load(json.dumps(stored), REGISTRY).checked()
    figures = [opened.figure(number) for number in range(5)]
    assert [(f.puzzle, f.mode, f.step, f.length, f.autoplay, f.theme) for f in figures] == [
        ("maze", "steps", 1, 4, True, ""),
        ("maze", "slider", 0, 1, False, ""),
        ("maze", "still", 0, 1, False, "dark"),
        ("lights", "play", 0, 1, False, ""),
        ("hanoi", "scrub", 0, len(stored["figures"][4]["story"]["steps"]), False, ""),
    ]
    assert figures[2].frame.caption == "Two junctions"
    assert opened.named(0)["E"]


def test_an_article_of_a_newer_format_says_so():
    newer = {"warpmaze": "article", "version": article.VERSION + 1, "figures": "otherwise"}
    with pytest.raises(InputError, match="newer Warpmaze"):
        article.load(json.dumps(newer), REGISTRY)


def test_format_3_keeps_how_walks_follow_one_another(tmp_path):
    owner = owner_in(FORMAT_3, tmp_path)
    ring, eight, random = "40eefd775b9f64e2", "cf651c7af2271850", "9b70c0ced23e5877"
    follower = owner.application.test_client()
    assert follower.get(f"/_/walks/{ring}/news?version=1&step=1").json == {"next": f"/w/{random}"}
    assert boot_of(owner.get(f"/w/{random}"))["walk"]["origin"]["random"]["seed"] == 7
    for move, other in (("undo", ring), ("redo", random)):
        led = owner.post(f"/w/{eight}", data={"move": move, "version": 0}, follow_redirects=True)
        assert boot_of(led)["walk"]["id"] == other
    footprints = boot_of(owner.get("/w/7a00470a50854d39"))["walk"]["footprints"]
    assert dict(footprints["firsts"]).keys() == {"nA", "c2", "nD", "c8", "nE", "c14", "nF"}
