"""An article as one page, as Markdown for a site and as slides, and the command for them."""

import io
from base64 import b64decode

import pytest
from click.testing import CliRunner
from lxml import html
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

from tests import mazes
from tests.registry import REGISTRY
from warpmaze import InputError
from warpmaze.articles import site
from warpmaze.articles.article import build
from warpmaze.articles.files import KINDS
from warpmaze.cli import commands


def fence(options="", body=mazes.EXAMPLE):
    return f"```warpmaze {options}\n{body}```\n"


def written(kind, markdown):
    return KINDS[kind].job(build(markdown, REGISTRY), {})(progress=lambda _: None)


def slides(markdown):
    return PdfReader(io.BytesIO(written("pdf", markdown))).pages


def words(page):
    return " ".join(page.extract_text().split())


@pytest.fixture
def command(tmp_path):
    """Runs it on an article in the folder `post`."""
    (tmp_path / "post").mkdir()

    def run(markdown, output="out.html"):
        (source := tmp_path / "post/a.md").write_text(markdown, encoding="utf-8")
        return CliRunner().invoke(commands, ["article", str(source), "-o", str(tmp_path / output)])

    return run


def test_a_page_of_four_figures_is_small_and_has_the_player_once():
    hanoi, lights = fence("puzzle=hanoi", "3\n"), fence("puzzle=lights", "010\n111\n010\n")
    file = written("html", fence("lesson=flatten") + fence("", "") + hanoi + lights)
    page = html.fromstring(file)
    assert len(file) < 500_000
    assert len(page.xpath("//warp-maze")) == 4
    assert page.xpath("//script[not(@type='application/json')]/@type") == ["module"]
    assert page.xpath("//@src | //link") == []


@pytest.mark.parametrize(
    ("first", "margin", "holder"),
    [("", "", "div"), ("> ", "> ", "blockquote"), ("10. ", "    ", "li"), ("> - ", ">   ", "li")],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_figure_for_a_site_survives_commonmark(first, margin, holder, newline):
    sentence = "*a* _b_ `c` {{ d }} {% e %} <f> [g](h) & $i$"
    opening, *rest = (fence(f"step=0 title='{sentence}'") + "*After*\n").splitlines()
    lines = ["Before  _this_", "", first + opening, *(margin + line for line in rest), ""]
    source = newline.join(lines).replace("```", "~~~")
    markdown = site.markdown(build(source, REGISTRY), "player.js")
    assert markdown.startswith(f"Before  _this_{newline * 2}{first}<div")
    assert markdown.endswith(f"{margin}*After*{newline}")
    assert "{" not in markdown
    page = html.fragment_fromstring(MarkdownIt().render(markdown), True)
    [figure] = page.xpath("//warp-maze")
    assert figure.text_content() == sentence
    assert figure.xpath("../..")[0].tag == holder
    assert figure.xpath("../following-sibling::p/em/text()") == ["After"]
    assert b"<svg" in b64decode(figure.find("img").get("src").partition(",")[2])
    assert page.xpath("//script/@src") == ["player.js"]


def test_a_deck_has_its_prose_and_a_slide_for_each_step():
    prose = '# Title\n\n#read("x") $a$ *so* [far](https://example.org)\n\n## Walk\n\n'
    pages = slides(prose + fence("moves=>>") + "\n3. `a` b\n   - c\n\n```\n#panic()\n```\n")
    assert len(pages) == 1 + 3 + 1
    assert words(pages[0]) == 'Title #read("x") $a$ so far'
    assert pages[0]["/Annots"][0]["/A"]["/URI"] == "https://example.org"
    assert all(words(page).startswith("Walk") for page in pages[1:])
    assert words(pages[-1]).replace(" ", "") == "Walk3.ab•c#panic()"
    assert {(page.mediabox.width, page.mediabox.height) for page in pages} == {(960, 540)}


@pytest.mark.parametrize("shape", ["{} ", "- {}\n", "> {}\n", "    {}\n"])
def test_long_prose_flows_on_to_more_slides(shape):
    pages = slides("## Long\n\n" + "".join(shape.format(f"word{n}") for n in range(150)))
    assert len(pages) > 1
    assert sum(words(page).count("word") for page in pages) == 150


def test_odd_prose_is_still_set():
    odd = "#\n\n-\n- - x\n\n![seen](data:image/png;base64,AAAA) [a](http:) 迷路 🙂\n\n```\n```\n"
    assert "seen" in " ".join(map(words, slides(odd)))


def test_the_command_takes_files_and_pictures_from_its_folder(command, tmp_path):
    (tmp_path / "post/in").mkdir()
    Image.new("RGB", (9, 9), "red").save(tmp_path / "post/in/a b.png")
    (tmp_path / "post/in/story.json").write_bytes(
        build(fence("moves=>>"), REGISTRY).shown()[0].story.document.encode()
    )
    markdown = "---\ndraft: no\n---\n# T\n![red](in/a%20b.png)\n" + fence("file=in/story.json", "")
    assert [command(markdown, f"out.{kind}").exit_code for kind in ("html", "md", "pdf")] == [0] * 3
    page = html.parse(tmp_path / "out.html")
    assert page.xpath("//title/text()") == ["T"]
    assert page.xpath("//img/@src")[0].startswith("data:image/png;base64,")
    pages = PdfReader(tmp_path / "out.pdf").pages
    assert (len(pages), len(pages[0].images)) == (4, 1)
    [script] = tmp_path.glob("*.js")
    for_site = (tmp_path / "out.md").read_text("utf-8")
    assert for_site.startswith(markdown.partition("```")[0])
    assert f'src="{script.name}"' in for_site


def test_the_command_names_every_mistake_and_writes_nothing(command, tmp_path):
    (outside := tmp_path / "maze.txt").write_text(mazes.EXAMPLE)
    (tmp_path / "post/link.txt").symlink_to(outside)
    names = ["../maze.txt", f"'{outside}'", "link.txt", "none.txt", "."]
    done = command("".join(fence(f"file={n}", "") for n in names) + "![](../maze.txt)\n![](a.md)")
    causes = [*["lies outside"] * 3, *["There is no file"] * 2, "lies outside", "is no picture"]
    *told, last = done.stderr.splitlines()
    for message, line, cause in zip(told, [1, 3, 5, 7, 9, 11, 12], causes, strict=True):
        assert message.startswith(f"Error: Line {line},")
        assert cause in message
    assert (done.exit_code, last) == (2, "Nothing was written.")
    assert not (tmp_path / "out.html").exists()


@pytest.mark.parametrize("output", ["post/a.md", "post/../post/a.md", "post/maze.md"])
def test_the_command_keeps_what_it_read(command, tmp_path, output):
    (tmp_path / "post/maze.md").write_text(mazes.EXAMPLE)
    error = command(markdown := fence("file=maze.md", ""), output).exception
    assert isinstance(error, InputError)
    assert "Give the output another name" in error.message
    assert (tmp_path / "post/a.md").read_text() == markdown
    assert (tmp_path / "post/maze.md").read_text() == mazes.EXAMPLE


def test_a_page_has_no_rules_for_what_it_lacks():
    style = html.fromstring(written("html", fence())).find("head/style").text
    assert [name for name in (".brand", ".headline", ".own-search", ".lamp") if name in style] == []
    assert all(name in style for name in (".k7", ".caption", ".presenting", ".flights"))
