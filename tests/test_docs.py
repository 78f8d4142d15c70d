"""The manual's examples run, and nothing public is missing from it."""

import doctest
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import click
import pytest

import warpmaze
from tests.registry import REGISTRY
from warpmaze.cli import commands
from warpmaze.maze.text_reading import read
from warpmaze.server import settings

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
GUIDES = [
    "README",
    "tutorial",
    "playground",
    "pictures",
    "levels",
    "teaching",
    "sharing",
    "articles",
    "searching",
    "files",
]


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", text(page), re.DOTALL | re.MULTILINE)
    assert found
    return found


@cache
def labels():
    sources = (
        *ROOT.glob("templates/**/*.html"),
        *ROOT.glob("web/**/*.py"),
        *ROOT.glob("static/js/**/*.js"),
    )
    pieces = (re.split(r"""["<>{}\n]""", file.read_text(encoding="utf-8")) for file in sources)
    return {piece.strip() for some in pieces for piece in some}


@pytest.mark.parametrize("page", ["README", "commands"])
def test_commands_print_what_is_shown(page, tmp_path):
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for example in "".join(blocks(page, "console")).split("$ ")[1:]:
        command, _, shown = example.partition("\n")
        printed = subprocess.check_output(command, shell=True, cwd=tmp_path, env=os.environ | path)
        assert printed.decode() == shown


def test_python_gives_what_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for failed, tried in (
        doctest.testfile(str(PAGES["reference"]), module_relative=False, encoding="utf-8"),
        doctest.testfile(str(PAGES["searching"]), module_relative=False, encoding="utf-8"),
        doctest.testmod(warpmaze.maze),
    ):
        assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("language", ["line", "dot"])
def test_the_other_formats_are_read(language):
    assert {read(block).format for block in blocks("formats", language)} == {language}


@pytest.mark.parametrize("name", commands.commands)
def test_each_command_and_option_is_documented(name):
    section = text("commands").split(f"\n## {name}\n")[1].split("\n## ")[0]
    options = [p.opts[-1] for p in commands.commands[name].params if isinstance(p, click.Option)]
    common = {"--read-as", "--wall", "--exact"}  # Described once, for wherever a maze is read.
    assert {option for option in options if option not in section} <= common


def test_each_setting_name_lesson_and_view_is_documented():
    names = [
        f"{m.__name__}.{n}"
        for m in (warpmaze.maze, warpmaze.lights, warpmaze.hanoi)
        for n in m.__all__
    ]
    puzzles = REGISTRY.definitions.values()
    for page, words in {
        "hosting": [settings.PREFIX + name for name in settings.defaults()],
        "reference": names,
        "files": [part.name for puzzle in puzzles for part in (*puzzle.lessons, *puzzle.views)],
    }.items():
        assert [word for word in words if f"`{word}" not in text(page)] == []


def test_each_public_route_is_documented(client):
    manual = text("reference") + text("files")
    for path in client.get("/api/openapi.json").json["paths"]:
        assert f"{path.replace('{id}', 'ID')}`" in manual


@pytest.mark.parametrize("page", PAGES)
def test_links_and_file_names_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text(page)):
        file = PAGES[page].parent / target
        assert file.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in file.read_text(encoding="utf-8").lower()
    for name in re.findall(r"`((?:web|static|templates|tests|scripts)/[a-z_/.0-9-]*)`", text(page)):
        assert (ROOT / name).exists()


def test_the_manual_is_short():
    assert sum(len(text(page).split()) for page in PAGES) < 20_000


@pytest.mark.parametrize("page", GUIDES)
def test_each_name_in_bold_is_a_label_in_the_product(page):
    """A label is a whole string, or all the words between two tags, so a mention does not count."""
    names = {" ".join(name.split()) for name in re.findall(r"\*\*(.+?)\*\*", text(page), re.DOTALL)}
    assert names - labels() == set()


def test_each_picture_is_shown_described_and_small():
    shown = {
        PAGES[page].parent / file: description
        for page in PAGES
        for description, file in re.findall(r"!\[(.*?)\]\((.*?)\)", text(page))
    }
    assert set(shown) == {*ROOT.glob("docs/*.png"), *ROOT.glob("docs/*.gif")}
    assert all(len(description.split()) > 5 for description in shown.values())
    assert sum(file.stat().st_size for file in shown) < 600_000
