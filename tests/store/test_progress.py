"""Stars, as the server counts and keeps them."""

import re

import pytest

import warpmaze
from tests.walking import ApiWalk
from warpmaze.services.walks import DAY


def play(client, moves="", puzzle="maze", level=1):
    walk = ApiWalk(client, None, puzzle, level=level)
    walk.move(*moves.split())
    return walk


def stars(client):
    """Those of the maze's first two levels, as the list shows them."""
    return [*map(int, re.findall(r'aria-label="(\d) of 3 stars"', client.get("/play").text)[:2])]


@pytest.mark.parametrize(
    ("moves", "won"),
    [
        ("> > >", 0),
        ("> > > >", 3),
        ("< > < undo > > >", 3),
        ("> > > > hint", 3),
        ("hint > > > >", 2),
        ("> hint undo > > > >", 2),
        ("> hint restart redo > > > >", 3),
        ("> < > > > >", 2),
        ("> < > < > > > >", 1),
    ],
)
def test_stars_follow_the_moves_that_count(client, moves, won):
    walk = play(client, moves)
    assert (walk.now["stars"], walk.frame["solved"], walk.frame["fewest"]) == (won, won > 0, 4)
    assert stars(client) == [won, 0]


def test_the_best_stays_with_its_visitor_and_outlives_the_walks(app, client, sql, database_url):
    play(client, "hint > > > >")
    play(client, "> > > >")
    last = play(client, "> < > < > > > >")
    play(client, ">", level=2)
    assert (stars(client), stars(app.test_client())) == ([3, 0], [0, 0])
    sql(f"UPDATE walks SET touched = touched - {181 * DAY}")
    later = warpmaze.create_app({"DATABASE_URL": database_url}).test_client()
    later.set_cookie("warpmaze_owner", client.get_cookie("warpmaze_owner").value)
    ApiWalk(later)
    assert later.get(last.path).status_code == 404
    assert stars(later) == [3, 0]
    assert sql("SELECT stars FROM progress") == [(3,)]
    assert 'id="moves">0<' in later.get("/play/maze/2").text


def test_a_generated_level_goes_on_in_another_server(client, sql, database_url):
    walk = play(client, level=999_999_999)
    walk.move(walk.move("hint")["hint"])
    later = warpmaze.create_app({"DATABASE_URL": database_url}).test_client()
    later.set_cookie("warpmaze_owner", client.get_cookie("warpmaze_owner").value)
    assert later.get(walk.path).json["level"] == 999_999_999
    assert 'id="moves">1<' in later.get("/play/maze/999999999").text
    assert sql("SELECT level FROM progress") == [("maze/999999999",)]


def test_a_copy_of_anothers_walk_wins_nothing(app, client):
    other, copy = app.test_client(), play(client, "> > >").id
    walk = ApiWalk(other, None, copy=copy)
    assert "You reached the goal" in walk.move(">")["caption"]
    assert "stars" not in walk.now
    assert stars(other) == stars(client) == [0, 0]
