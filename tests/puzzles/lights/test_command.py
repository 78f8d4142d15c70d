import json

from tests.commands import run


def test_the_press_map_is_printed_and_the_reading_is_told():
    done = run("lights", text="Example\n#..\n.#.\n..#\n...\n")
    assert done.stdout == "000\n100\n100\n011\n"
    for remark in ("“#” as lit", "“Example” was ignored", "4 presses, the fewest possible"):
        assert remark in done.stderr


def test_json(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("XOO\nOXO\nOOX\nOOO\n", encoding="utf-16")
    answer = json.loads(run("lights", board, "--json").stdout)
    assert answer == {
        "solvable": True,
        "presses": [[1, 0], [2, 0], [3, 1], [3, 2]],
        "nullity": 0,
        "solutions": "1",
        "proven_fewest": True,
        "witness": None,
        "rows": 4,
        "columns": 3,
        "lit": "X",
    }


def test_an_unsolvable_board_is_an_honest_no_with_its_proof():
    assert run("lights", text="10", status=1).stdout == "11\n"
    answer = json.loads(run("lights", "--json", text="10", status=1).stdout)
    assert (answer["solvable"], answer["presses"], answer["solutions"]) == (False, None, "0")
    assert answer["witness"] == [[0, 0], [0, 1]]


def test_the_options():
    assert run("lights", "--torus", text="10").stdout == "10\n"
    assert json.loads(run("lights", "--lit", "0", "--json", text="111").stdout)["presses"] == []
    assert "not proven fewest" in run("lights", "--any", text="1111\n" * 4).stderr


def test_a_bad_board_is_refused():
    assert "Line 2, column 2" in run("lights", text="101\n0x0\n", status=2).stderr
