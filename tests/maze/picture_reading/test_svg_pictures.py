"""An SVG is read as a browser shows it, and one that resvg would not survive is refused."""

import numpy as np
import pytest

from tests import pictures
from tests.maze.picture_reading.test_tracing import PLAN, svg
from warpmaze import InputError, maze
from warpmaze.maze.picture_reading.svg import drawn

PLAIN = svg()
BOX = 'x="-1" y="-1" width="99" height="99"'
STOPS = '<stop stop-color="navy"/><stop offset="1" style="stop-color: oklch(.5 .2 20)"/>'


def walls(attributes, extra=""):
    return svg(extra).replace('stroke="black"', attributes)


def sheet(css):
    return walls('class="w"', f"<style>{css}</style>")


def inside(start, end, extra=""):
    return svg(extra).replace("<g", f"{start}<g", 1).replace("</g>", f"</g>{end}", 1)


CLEAN = {
    "light-dark": walls('style="stroke: light-dark(rgb(0, 0, 0), transparent)"'),
    "variable": sheet(":root {--a: #123; --b: var(--a)} .w {stroke: var(--b)}"),
    "fallback": walls('stroke="var(--no, var(--nor, black))"'),
    "variables in a cycle": sheet(".w {--a: var(--b); --b: var(--a); stroke: var(--a, red)}"),
    "variable channels": sheet(".w {--c: 0 0 9; stroke: rgb(var(--c) / 90%)}"),
    "sum": sheet(".w {--t: .1px; stroke: red; stroke-width: calc(var(--t) * 2)}"),
    "dark theme": sheet(".w {stroke: red} @media (prefers-color-scheme: dark) {.w {stroke: none}}"),
    "light theme": sheet("@layer a {@media (prefers-color-scheme: light) {.w {stroke: red}}}"),
    "important": sheet(".w {stroke: red !important} g.w {stroke: none} a:::b {stroke: none}"),
    "gradient": walls(
        'stroke="url(#a)"',
        f'<linearGradient id="a" href="#b"/><radialGradient id="b">{STOPS}</radialGradient>',
    ),
    "pattern": walls(
        "style=\"stroke: url('#p')\"",
        '<pattern id="p" width="4" height="4"><rect width="3" height="4"/></pattern>',
    ),
    "shadow": inside('<g filter="url(#f)">', "</g>", '<filter id="f"><feDropShadow/></filter>'),
    "CSS shadow": sheet(".w {stroke: black; filter: drop-shadow(1px 1px 0 black)}"),
    "non-scaling": sheet(
        "path {stroke: red; stroke-width: 3px; vector-effect: non-scaling-stroke}"
    ),
    "non-scaling in a scaled copy": inside(
        '<defs><g id="m" transform="scale(100)">',
        '</g></defs><use href="#m" style="--c: red" transform="matrix(.01 0 0 .01 0 0)"/>',
        "<style>path {stroke: var(--c); stroke-width:3; vector-effect:non-scaling-stroke}</style>",
    ),
    "symbol": inside('<symbol id="s" overflow="visible">', '</symbol><use href="#s"/>'),
    "clips within clips": inside(
        '<g clip-path="url(#c)" opacity=".9">' * 5,
        "</g>" * 5,
        f'<clipPath id="c"><rect {BOX}/></clipPath>',
    ),
    "mask": inside('<mask id="m">', f'</mask><rect {BOX} mask="url(#m)"/>').replace(
        "black", "white"
    ),
    "vast viewBox": inside('<g transform="scale(1e6)">', "</g>").replace(
        f"-1 -1 {PLAN.shape[1] + 1} {PLAN.shape[0] + 1}", "-1e6 -1e6 3e7 3e7"
    ),
    "ninety groups": inside("<g>" * 90, "</g>" * 90),
}


@pytest.mark.parametrize("name", CLEAN)
def test_an_svg_that_a_browser_shows_is_read(name):
    assert pictures.is_right(maze.trace(CLEAN[name]), PLAN)


def middle(shapes):
    return drawn(f'<svg viewBox="0 0 9 1">{shapes}</svg>'.encode()).getpixel((700, 70))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("rgb(0 0 255 / 50%)", (0, 0, 255, 128)),
        ("oklch(62.8% .2577 29.23)", (255, 0, 0, 255)),
        ("hwb(120 0% 0%)", (0, 255, 0, 255)),
        ("color(srgb 0 0 1)", (0, 0, 255, 255)),
        ("color-mix(in srgb, currentColor, blue)", (0, 128, 128, 255)),
        ("color-mix(in oklab, white, black)", (99, 99, 99, 255)),
        ("rgb(from red g r b)", (0, 255, 0, 255)),
        ("currentcolor", (0, 255, 0, 255)),
        ("Canvas", (255, 255, 255, 255)),
        ("url(#missing) blue", (0, 0, 255, 255)),
    ],
)
def test_a_colour_is_drawn_as_css_defines_it(written, shown):
    found = middle(f'<g color="hsl(120deg 100% 50%)"><rect {BOX} fill="{written}"/></g>')
    assert found == pytest.approx(shown, abs=2)


def test_a_clip_hides_what_lies_outside_it():
    clip = '<clipPath id="c"><rect width="1" height="1"/></clipPath>'
    assert middle(f'{clip}<rect {BOX} clip-path="url(#c)"/>')[3] == 0


def test_bands_join_without_a_seam():
    clipped = inside(
        '<g clip-path="url(#c)">', "</g>", f'<clipPath id="c"><rect {BOX}/></clipPath>'
    )
    one, other = (np.asarray(drawn(each.encode()), int) for each in (PLAIN, clipped))
    assert abs(one - other).max() < 70  # One step of anti-aliasing.


def ring(tag, link):
    parts = (
        f'<{tag} id="{name}" {link.format(other)}><rect {BOX}/></{tag}>'
        for name, other in ("ab", "bc", "ca")
    )
    return f"{''.join(parts)}<rect {BOX} {link.format('a')}/>"


def chain(count, copies):
    links = (f'<g id="u{i}">' + f'<use href="#u{i + 1}"/>' * copies + "</g>" for i in range(count))
    return f'<defs>{"".join(links)}<rect id="u{count}" {BOX}/></defs><use href="#u0"/>'


DOUBLING = "".join(f"--v{i}: var(--v{i + 1}) var(--v{i + 1});" for i in range(40))
KILLERS = {
    "clips": (ring("clipPath", 'clip-path="url(#{})"'), 'cycle: its clipPath "a"'),
    "clips in CSS": (ring("clipPath", 'style="clip-path: url(#{})"'), "cycle"),
    "masks": (ring("mask", 'mask="url(#{})"'), 'cycle: its mask "a"'),
    "patterns": (ring("pattern", 'fill="url(#{})"'), 'cycle: its pattern "a"'),
    "copies": ('<g id="a"><use href="#a"/></g>', 'cycle: its g "a"'),
    "250 groups": ("<g>" * 250 + "</g>" * 250, "nested over 100 deep"),
    "5000 groups": ("<g>" * 5000 + "</g>" * 5000, "nested over 100 deep"),
    "a chain of copies": (chain(300, 1), "nested over 100 deep"),
    "copies of copies": (chain(9, 10), "too many shapes"),
    "a vast path": (f'<path d="M0 0{"h1v1" * 300_000}"/>', "path of over"),
    "doubling variables": (f'<g style="{DOUBLING} --v40: a; fill: var(--v0)"/>', "style of over"),
    "brackets": (f"<style>g {{fill: {'(' * 5000}}}</style>", "nested too deep"),
}


@pytest.mark.parametrize("name", KILLERS)
def test_an_svg_that_would_end_its_worker_is_refused_with_the_cause(name):
    extra, cause = KILLERS[name]
    with pytest.raises(InputError, match=cause):
        maze.trace(svg(extra))


def test_a_prefix_and_utf_16_change_nothing():
    prefixed = PLAIN.replace("<", "<n:").replace("<n:/", "</n:").replace("xmlns", "xmlns:n")
    for data in prefixed.encode(), PLAIN.encode("utf-16"), f"\ufeff{prefixed}".encode("utf-16-be"):
        assert drawn(data).tobytes() == drawn(PLAIN.encode()).tobytes()
