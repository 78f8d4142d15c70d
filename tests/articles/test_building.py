"""What a fence means, and what an article refuses."""

import pytest
from lxml import html

from tests import mazes
from tests.registry import REGISTRY
from warpmaze import InputError
from warpmaze.articles import html as rendering
from warpmaze.articles.article import build, load


def fence(options="", body=mazes.EXAMPLE):
    return f"```warpmaze {options}\n{body}```\n\n"


def page_of(markdown):
    return html.fragment_fromstring(rendering.body(build(markdown, REGISTRY).checked()), True)


@pytest.mark.parametrize(
    ("options", "mode", "length", "views"),
    [
        ("", "play", 1, "maze graph line"),
        ("moves='>> <'", "steps", 4, "maze graph line"),
        ("lesson=flatten first=2 last=4 views=maze,line", "steps", 3, "maze line"),
        ("lesson=flatten step=3 view=graph", "still", 1, "graph"),
        ("mark=D,E", "still", 1, "maze graph line"),
        ("lesson=flatten slider views=maze,line", "slider", 1, "maze line"),
        ("lesson=warps slider autoplay", "scrub", 6, "maze graph line"),
    ],
)
def test_the_options_say_what_a_figure_offers(options, mode, length, views):
    article = build(fence(options), REGISTRY)
    for each in article, load(article.document, REGISTRY):
        figure = each.figure(0)
        shown = " ".join(panel.name for panel in figure.panels)
        assert (figure.mode, figure.length, shown) == (mode, length, views)
        assert each.id == article.id


def test_an_empty_fence_takes_up_the_puzzle_before():
    page = page_of(fence("puzzle=hanoi", "2\n") + fence("lesson=recursion", "") + fence())
    assert page.xpath("//warp-maze/@data-puzzle") == ["hanoi", "hanoi", "maze"]
    assert page.xpath("//@id") == []


def test_a_story_in_a_fence_brings_its_sentences():
    [(told, *_)] = build(fence("moves=>>"), REGISTRY).exhibits
    story = told.document.replace("You start at", "We set out from")
    assert "We set out from" in page_of(fence("", story + "\n")).text_content()


@pytest.mark.parametrize(
    ("mistake", "line", "words"),
    [
        (fence("leson=flatten"), 3, "no option “leson”"),
        (fence("lesson=flat"), 3, "no lesson “flat”"),
        (fence("lesson"), 3, "needs a value"),
        (fence("title='open"), 3, "not closed"),
        (fence("mark=Z"), 3, "named “Z”"),
        (fence("lesson=warps step=9"), 3, "no step “9”"),
        (fence("file=maze.txt", ""), 3, "only for the command"),
        (fence("", ""), 3, "no puzzle before"),
        (fence("puzzle=lights", "010\n01\n010\n"), 5, "row"),
        ("One\nand [Z](#node=Z).\n\n" + fence(), 4, "“#node=Z” leads nowhere"),
        ("[Then](#step=7)\n\n" + fence("moves=>"), 3, "no step “7”"),
    ],
)
def test_a_mistake_names_its_line_and_leaves_the_other_figures(mistake, line, words):
    article = build(f"# Title\n\n{mistake}{fence()}", REGISTRY)
    [found] = article.mistakes
    assert (found.line, words in found.message) == (line, True), found
    assert article.figure(len(article.exhibits) - 1).mode == "play"


def test_a_link_names_the_parts_of_the_next_figure_or_else_the_last():
    text = "[D](#node=D)\n" + fence() + fence("puzzle=lights", "10\n01\n") + "[Two](#node=2)"
    article = build(text, REGISTRY).checked()
    assert [article.named(n) for n in (0, 1)] == [{"D": ["nD"]}, {"2": ["l1", "x1", "e1"]}]


def test_markup_stays_text_and_nothing_is_fetched():
    page = page_of(
        "<script>a()</script> [a](javascript:b()) [c](/w/1) [d](//e.example) [f](data:image/png,)\n"
        "![g](https://e.example/g.png) [h](mailto:h@e.example) [i](#top)"
    )
    assert page.xpath("//script | //img") == []
    assert page.xpath("//a/@href") == ["https://e.example/g.png", "mailto:h@e.example", "#top"]
    assert all("nofollow" in rel for rel in page.xpath("//a[position() < 3]/@rel"))
    assert "<script>a()</script>" in page.text_content()


@pytest.mark.parametrize(
    ("text", "words"),
    [(fence("", "no maze\n") * 51, "50 figures"), ("word " * 40_001, "200 kB of prose")],
    ids=["figures", "prose"],
)
def test_an_article_past_a_limit_is_refused_before_any_figure_is_read(text, words):
    with pytest.raises(InputError, match=words):
        build(text, REGISTRY, each_figure=lambda: pytest.fail("A figure was read."))


@pytest.mark.parametrize("line", ["- " + "a" * 97 + "\n", "a" * 99 + "\n"], ids=["list", "lines"])
def test_prose_is_read_only_as_far_as_its_limit_and_figures_do_not_count(line):
    with pytest.raises(InputError, match="200 kB of prose") as refusal:
        build("```warpmaze\n" + "#" * 300_000 + "\n```\n" + line * 9000, REGISTRY)
    assert refusal.value.line == 3 + 2000 + 1
