"""Seeded random visits, held against a small model of what each address shows.

`WARPMAZE_TEST_RUNS=40` makes it a long test.
"""

import os
import random
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import press, share, write
from tests.registry import REGISTRY, puzzle_of
from warpmaze.engine.definition import Blocked, Ends

HOMES = {"maze": "/", "hanoi": "/hanoi"}
ACTS = ["paste", "type", "edit", "random", "other_puzzle", "second_tab", "share", "reload"]
ACTS += ["move", "undo", "back"] * 3 + ["forward", "redo"] * 2


@dataclass(eq=False)
class Walk:
    puzzle: str
    text: str
    url: str | None = None  # Not known until a tab has been there.
    parent: "Walk | None" = None
    bare: bool = False
    step: int = 0
    states: list = field(default_factory=list)

    @property
    def game(self):
        return puzzle_of(self.puzzle, self.text).game

    @property
    def state(self):
        return self.states[self.step - 1] if self.step else self.game.first(Ends())


def example(puzzle, **fields):
    return Walk(puzzle, REGISTRY.example(puzzle).source.text, **fields)


class Tab:
    def __init__(self, page, walk, server, chance):
        self.page, self.server, self.chance = page, server, chance
        self.entries, self.at = [walk], 0
        self.last = {}  # By puzzle.
        self.undone = None

    @property
    def walk(self):
        return self.entries[self.at]

    def push(self, walk):
        self.at += 1
        self.entries[self.at :] = [walk]

    def check(self):
        page, walk = self.page, self.walk
        if walk.url is None:
            known = {each.url for each in self.entries} | {self.server.url + HOMES[walk.puzzle]}
            page.wait_for_url(lambda url: url not in known, wait_until="commit")
            walk.url = page.url
        expect(page).to_have_url(walk.url)
        expect(page.locator("#text")).to_have_value(walk.text)
        expect(page.locator("#counter")).to_have_text(f"{walk.step} of {len(walk.states)}")
        expect(page.locator("#caption")).to_have_text(walk.game.describe(walk.state).caption)
        expect(page.locator("[data-saving], #waiting:not([hidden])")).to_have_count(0)
        self.last[walk.puzzle] = None if walk.bare else walk

    def change(self, act, text=None):
        """Without a text, the server chooses it."""
        old, url = self.walk, self.page.url
        act()
        self.page.wait_for_url(lambda now: now != url, wait_until="commit")
        parent = example(old.puzzle) if old.bare else old
        self.push(Walk(old.puzzle, text or self.page.input_value("#text"), parent=parent))
        if self.walk.text == parent.text and old.bare:
            self.walk.parent = None

    def new_text(self):
        while True:
            seed = self.chance.randrange(10**6)
            tower = " ".join("".join(self.chance.choices("ABC", k=3)) for _ in "12")
            text = mazes.lattice(4, 3, seed) if self.walk.puzzle == "maze" else tower
            if text != self.walk.text:
                return text

    def type(self):
        text = self.new_text()
        self.change(lambda: write(self.page, text), text)
        self.page.locator("#text").blur()

    def paste(self):
        self.type()
        press(self.page, "Flatten" if self.walk.puzzle == "maze" else "Start")
        expect(self.page.locator(".moves :focus, .view:focus")).to_have_count(1)

    def random(self):
        self.change(lambda: press(self.page, "Random"))

    def edit(self):
        if self.walk.puzzle == "hanoi":
            return self.change(lambda: press(self.page, "One disk more"))
        press(self.page, "Edit walls")
        self.change(lambda: self.page.click("[data-view=maze]"))
        return press(self.page, "Done")

    def move(self):
        walk, moves = self.walk, ["<", ">"] if self.walk.puzzle == "maze" else ["AB", "BC", "CA"]
        for move in self.chance.sample(moves, len(moves)):
            try:
                [state] = walk.game.play(walk.state, move)
            except Blocked:
                continue
            if walk.bare:
                walk = self.entries[self.at] = example(walk.puzzle)
            walk.states[walk.step :] = [state]
            walk.step += 1
            if walk.puzzle == "maze":
                return press(self.page, {"<": "Back", ">": "Forward"}[move])
            self.page.locator("#caption").focus()
            return self.page.keyboard.type(move.lower())
        return None

    def undo(self):
        walk = self.walk
        if walk.step:
            walk.step -= 1
        elif walk.parent:
            self.push(walk.parent)
        else:
            return
        self.undone = walk
        press(self.page, "Undo")

    def redo(self, undone):
        if undone is self.walk:
            self.walk.step += 1
        elif undone:
            self.push(undone)
        if undone:
            press(self.page, "Redo")

    def back(self):
        if self.at:
            self.at -= 1
            self.page.go_back(wait_until="commit")

    def forward(self):
        if self.at + 1 < len(self.entries):
            self.at += 1
            self.page.go_forward(wait_until="commit")

    def reload(self):
        self.page.reload()

    def other_puzzle(self):
        name, label = ("hanoi", "Hanoi") if self.walk.puzzle == "maze" else ("maze", "Maze")
        self.page.get_by_role("navigation").get_by_role("link", name=label).click()
        bare = example(name, url=self.server.url + HOMES[name], bare=True)
        self.push(self.last.get(name) or bare)

    def share(self):
        """The story ends on what the page shows."""
        press(self.page, "Share")
        if self.walk.bare:
            self.entries[self.at] = example(self.walk.puzzle)
        link = share(self.page, opened=True)
        self.page.keyboard.press("Escape")
        story = self.page.request.get(f"{link}.json").json()
        assert story["puzzle"]["source"]["text"] == self.walk.text
        caption = self.walk.game.describe(self.walk.state).caption
        assert caption in [step["frame"]["caption"] for step in story["steps"]]


@pytest.mark.parametrize("seed", range(int(os.environ.get("WARPMAZE_TEST_RUNS", 2))))
def test_each_address_shows_what_the_model_says(visit, server, seed):
    chance, page = random.Random(seed), visit(reduced_motion="reduce")
    tabs = [Tab(page, example("maze", url=page.url, bare=True), server, chance)]
    for act in chance.choices(ACTS, k=40):
        tab, undone = tabs[0], tabs[0].undone
        print(act, end=" ")
        tab.undone = None
        if act == "redo":
            tab.redo(undone)
        elif act != "second_tab":
            getattr(tab, act)()
        elif len(tabs) == 1:
            tabs.insert(0, Tab(page.context.new_page(), tab.walk, server, chance))
            tabs[0].page.goto(tab.walk.url)
        else:
            tabs.reverse()
        for each in tabs:
            each.check()
