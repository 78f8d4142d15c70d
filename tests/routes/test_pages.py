import gzip
import re

import pytest
import sqlalchemy as sa

from tests import mazes
from tests.walking import ApiWalk


def views(page):
    return re.findall(r'data-view="(\w+)"', page.text)


def test_opening_the_page_stores_nothing(client, database_url):
    page = client.get("/")
    assert views(page) == ["maze", "graph", "line"]
    assert "Set-Cookie" not in page.headers
    assert client.get("/healthz").status_code == 200
    with sa.create_engine(database_url).connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM puzzles").scalar() == 0


def test_a_line_has_a_2d_maze_unless_no_square_one_has_its_graph(client):
    star = "graph { o -- {a b c d e} }"
    for text, first in ("|B A B A|", ["maze"]), (star, []):
        assert views(client.get(ApiWalk(client, text).now["url"])) == [*first, "graph", "line"]


def test_a_maze_too_large_to_draw_gives_its_line_and_figures(client):
    page = client.get(ApiWalk(client, mazes.lattice(101, 2)).now["url"])
    assert views(page) == []
    assert "101 × 2 cells" in page.text
    assert re.search(r"readonly>\|[ \w|]+\|<", page.text)


def test_pasted_text_stays_text(client):
    page = client.post("/_/walks", data={"puzzle": "maze", "text": "</textarea><script>"})
    assert page.status_code == 400
    assert "<script>" not in page.text
    assert "&lt;/textarea&gt;&lt;script&gt;" in page.text


def test_a_form_sent_twice_moves_once(client):
    walk = ApiWalk(client)
    for _ in range(2):
        assert client.post(walk.now["url"], data={"move": ">", "version": 0}).status_code == 303
    assert client.get(walk.path).json["frame"]["position"] == 2


def test_large_answers_are_compressed(client):
    packed = client.get("/", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == client.get("/").data


@pytest.mark.parametrize(
    ("address", "headers", "encoding"),
    [
        ("127.0.0.1", {}, None),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.7"}, "gzip"),
        ("192.0.2.7", {}, "gzip"),
    ],
)
def test_a_huge_page_is_packed_unless_it_stays_on_this_computer(client, address, headers, encoding):
    answer = client.post(
        "/_/walks",
        data={"puzzle": "maze", "text": mazes.lattice(60, 60)},
        headers={"Accept-Encoding": "gzip", "Warpmaze-Page": "1", **headers},
        environ_base={"REMOTE_ADDR": address},
    )
    assert (answer.status_code, answer.content_encoding) == (200, encoding)


def test_the_check_page_reads_a_maze_whichever_puzzle_the_form_names(client):
    for puzzle in ("lights", "unknown"):
        form = {"puzzle": puzzle, "text": "|   |", "line": "|   |"}
        assert "Right" in client.post("/check", data=form).text
