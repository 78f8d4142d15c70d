import pytest

from warpmaze import InputError
from warpmaze.hanoi.reading import read_ends


@pytest.mark.parametrize(
    "text",
    [
        "3",
        "\ufeff 3 disks.\r\n",
        "Disks: 3",
        "AAA CCC",
        "aaa,ccc",
        "AAA->CCC",
        "AAA → CCC",
        "from AAA to CCC",
        "Start: AAA\r\nGoal: CCC\r\n",
        '["AAA", "CCC"]',
    ],
)
def test_the_ends_as_people_write_them(text):
    assert read_ends(text) == ("AAA", "CCC")


def test_the_extremes():
    assert read_ends("0") == ("", "")
    assert read_ends("1,000", pegs=4) == ("A" * 1000, "D" * 1000)


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "number of disks"),
        (" -1", 1, 2, "“-1”"),
        ("2.5", 1, 1, "“2.5”"),
        ("65", 1, 1, "0 to 64"),
        ("9" * 5000, 1, 1, "0 to 64"),
        ("3 4", 1, 3, "follows the number"),
        ("AAA", 1, 4, "goal is missing"),
        ("AAA\n  CDC", 2, 4, "disk 2 is on “D”"),
        ("AAA CC", 1, 7, "goal has 2"),
        ("AAA BBB CCC", 1, 9, "follows the goal"),
        ("AAA <- CCC", 1, 5, "“<”"),
        ("goal: CCC start: AAA", 1, 1, "“goal”"),
        ("A" * 65 + " " + "C" * 65, 1, 65, "64 disks"),
    ],
)
def test_a_refusal_gives_its_cause_and_place(text, line, column, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_ends(text, most=64)
    assert (caught.value.line, caught.value.column) == (line, column)
