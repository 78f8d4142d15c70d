"""The sentence under the maze's headline."""

from playwright.sync_api import expect


def test_the_rule_of_warps_is_true_of_the_line_that_is_shown(page):
    rule = page.locator("#warp-rule")
    for text, words in [
        ("graph { a -- b; a -- b; a -- c; a -- c; a -- d; b -- d; c -- d }", "A repeated letter"),
        ("|   |", "needs no warps"),
        ("|  D|  D  |", "you land on its twin"),
    ]:
        page.fill("#text", text)
        expect(rule).to_contain_text(words)
