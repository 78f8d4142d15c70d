"""Levels over HTTP: their walks, their pages, and their refusals."""

import pytest
from lxml import html

from tests.walking import ApiWalk


def shown(client, address):
    return html.fromstring(client.get(address, follow_redirects=True).text)


def link(page, words):
    [address] = page.xpath(f'//a[normalize-space()="{words}"]/@href')
    return address


def win(client, puzzle, level):
    walk = ApiWalk(client, None, puzzle, level=level)
    while not walk.frame["solved"]:
        walk.move(walk.move("hint")["hint"])
    return walk


@pytest.mark.parametrize(
    ("puzzle", "level", "shortcuts"),
    [
        ("maze", 1, ["to:9", "to:D"]),
        ("lights", 1, ["solve", "solution"]),
        ("hanoi", 4, ["solve", "to:CCC", "at:1", "shown:6"]),
    ],
)
def test_no_shortcut_moves(client, puzzle, level, shortcuts):
    walk = ApiWalk(client, None, puzzle, level=level)
    for move in shortcuts:
        assert walk.move(move)["caption"] == "In a level you go one move at a time."
        assert (walk.now["version"], walk.frame["solved"]) == (0, False)
    assert walk.post("nonsense").status_code == 400


def test_a_win_cannot_be_walked_past(client):
    walk = win(client, "maze", 1)
    assert "is solved" in walk.move("<")["caption"]
    assert (walk.now["step"], walk.now["stars"]) == (4, 2)


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({"level": 0}, 404, "a number from 1"),
        (
            {"level": 10**9},
            404,
            "no level “1000000000”: a level is a number from 1, with at most 9",
        ),
        ({"level": 1, "puzzle": "chess"}, 404, "no levels of “chess”"),
        ({"level": "one"}, 400, "level"),
        ({"level": 1, "goal": 2}, 400, "its own puzzle"),
        ({"level": 1, "text": "|A A|"}, 400, "its own puzzle"),
    ],
)
def test_a_bad_choice_is_explained(client, sent, status, words):
    answer = client.post("/api/walks", json={"puzzle": "maze", **sent})
    assert answer.status_code == status
    assert words in answer.json["error"]["message"]


@pytest.mark.parametrize(
    "path",
    [
        "maze/0",
        "maze/013",
        "maze/-1",
        "maze/²",
        "go/1",
        "go",
        "a/b/c",
        pytest.param("maze/" + "9" * 5000, id="long"),
    ],
)
def test_an_unknown_level_leads_to_the_list(client, path):
    answer = client.get(f"/play/{path}")
    assert answer.status_code == 404
    assert link(html.fromstring(answer.text), "the list") == "/play"


def test_every_page_links_to_the_levels_and_looking_stores_nothing(client):
    for path, name in (("/", "maze"), ("/lights", "lights"), ("/hanoi", "hanoi")):
        page = shown(client, path)
        assert link(page, "Levels") == "/play"
        assert link(page, "Play the levels") == f"/play/{name}/1"
        assert "Best:" in shown(client, f"/play/{name}/12").text_content()
        assert len(shown(client, f"/play/{name}").xpath(f'//*[@id="{name}"]//li')) == 12
    assert client.get_cookie("warpmaze_owner") is None


def test_a_level_reopens_unfinished_and_starts_afresh_once_won(app, client):
    def moves(visitor, address="/play/maze/1"):
        return shown(visitor, address).get_element_by_id("moves").text

    walk = ApiWalk(client, None, level=1)
    walk.move(*">>>")
    assert (moves(client), moves(client, f"/play/maze/2?walk={walk.id}")) == ("3", "0")
    walk.move(">")
    assert (moves(client), moves(client, walk.now["url"])) == ("0", "4")
    assert moves(app.test_client(), f"/play/maze/1?walk={walk.id}") == "0"
    assert shown(app.test_client(), walk.now["url"]).get_element_by_id("text") is not None


def test_a_win_leads_on(client):
    page = shown(client, win(client, "lights", 1).now["url"])
    assert (link(page, "Next"), link(page, "Try again")) == ("/play/lights/2", "/play/lights/1")
    assert "Now without a hint?" in page.text_content()
    assert client.get(link(page, "Why?")).status_code == 200
    assert link(shown(client, "/play"), "Play level 2") == "/play/lights/2"
    for number, onward in ((12, 13), (13, 14), (999_999_999, 1)):
        page = shown(client, win(client, "lights", number).now["url"])
        assert link(page, "Next") == f"/play/lights/{onward}"


def listed(page, puzzle):
    return [int(n) for n in page.xpath(f'//*[@id="{puzzle}"]//li//strong/text()')]


def test_the_list_leads_with_the_first_level_not_won_and_stays_short(client):
    for number in (*range(1, 14), 15):
        win(client, "lights", number)
    ApiWalk(client, None, "lights", level=14)
    page = shown(client, "/play")
    assert link(page, "Play level 14") == "/play/lights/14"
    assert page.xpath('//*[@id="lights"]//p[@class="small"]/text()') == ["28 stars"]
    assert (listed(page, "lights"), listed(page, "hanoi")) == ([*range(13, 25)], [*range(1, 13)])
    assert page.xpath('//a[contains(@class, "solved")]/strong/text()') == ["13", "15"]
    earlier = shown(client, link(page, "Earlier levels"))
    assert listed(earlier, "lights") == [*range(1, 13)]
    assert link(earlier, "Play level 14") == "/play/lights/14"


def test_the_list_shows_a_hidden_map_as_bare_walls(client):
    for number in range(1, 8):
        win(client, "maze", number)
    [cover] = shown(client, "/play").xpath('//*[@id="maze"]/*[@class="cover"]/svg')
    assert cover.xpath(".//path")
    assert not cover.xpath(".//*[@data-node]")


def test_any_page_of_the_list_can_be_asked_for(client):
    page = shown(client, "/play?maze=999999999&lights=30&hanoi=many")
    assert listed(page, "maze") == [999_999_997, 999_999_998, 999_999_999]
    assert (listed(page, "lights")[0], listed(page, "hanoi")[0]) == (25, 1)
    assert page.xpath('//a[@class="later"]/@href') == [
        "/play?lights=37#lights",
        "/play?hanoi=13#hanoi",
    ]


def test_the_form_works_without_scripts_and_counts_once(client):
    def post(move, version):
        sent = {"move": move, "version": version}
        return client.post("/play/hanoi/1", data=sent, follow_redirects=True).text

    assert "Move disk 1 from A to B" in post("hint", 0)
    post("AB", 0)
    assert 'id="moves">1<' in post("AB", 0)
    post("AC", 1)
    assert "Solved in 3 moves." in post("BC", 2)
