"""`warpmaze.show`: any puzzle, and any kind of file."""

import io
import itertools
from base64 import b64decode

import networkx as nx
import pytest
from lxml import etree, html
from markdown_it import MarkdownIt
from PIL import Image

import warpmaze
from tests import mazes
from tests.telling import HOSTILE
from warpmaze import InputError, show


def text_of(shown, path, **options):
    shown.save(path, **options)
    return path.read_text(encoding="utf-8")


def test_a_notebook_gets_the_offline_file_in_one_frame(tmp_path):
    shown = show(mazes.EXAMPLE, lesson="bfs", title=HOSTILE[:-1].strip())
    [frame] = html.fromstring(shown._repr_html_()).iter("iframe")
    assert frame.get("srcdoc") == text_of(shown, tmp_path / "a.html")


def test_a_notebook_that_drops_frames_shows_the_title_a_still_and_what_to_do():
    output = html.fromstring(show(mazes.EXAMPLE, title="<b> & co")._repr_html_())
    etree.strip_elements(output, "iframe", "style")
    assert output.text_content().startswith("<b> & coThis cannot play here. Run the cell again")
    kind, data = output.find(".//img").get("src").split(",")
    assert (kind, Image.open(io.BytesIO(b64decode(data))).width) == ("data:image/png;base64", 720)


def test_an_output_passes_through_markdown_whole():
    output = show(mazes.EXAMPLE, title="*A*")._repr_html_()
    assert MarkdownIt().render(output) == output


def test_solvers_answers_are_moves(tmp_path):
    board = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]]
    lights = show(board, puzzle="lights", moves=warpmaze.lights.solve(board).presses)
    tower = show(3, puzzle="hanoi", moves=warpmaze.hanoi.solve(3))
    assert "4 presses" in text_of(lights, tmp_path / "a.md").splitlines()[-1]
    assert "7 moves" in text_of(tower, tmp_path / "a.md").splitlines()[-1]
    with pytest.raises(InputError, match="at most 100,000 moves"):
        show(3, puzzle="hanoi", moves=itertools.repeat("AC"))


def test_a_lesson_too_long_for_a_story_shows_its_beginning():
    assert "(the first 2,000 steps)" in show(64, puzzle="hanoi", lesson="recursion")._repr_html_()


def test_save_takes_the_options_of_export(tmp_path):
    shown = show(mazes.EXAMPLE, lesson="bfs")
    svg = text_of(shown, tmp_path / "a.svg", step=0, view=["maze", "line"], goal="J", title="Ξ")
    assert "from A to J" in svg
    assert svg.count("data-view=") == 2
    assert text_of(shown, tmp_path / "a.html", sheet=True, last=1).count("<figure>") == 2
    with pytest.raises(TypeError, match="no option 'colour'"):
        shown.save(tmp_path / "a.svg", colour="red")


def test_a_graph_keeps_its_names_though_the_program_changes_it(tmp_path):
    graph = nx.Graph(["ab", "bc", "bd"])
    shown = show(graph, lesson="dfs")
    graph.clear()
    assert "b leads to" in text_of(shown, tmp_path / "a.md")
