"""A bundle does what its modules do."""

from graphlib import CycleError

import pytest

from tests.js.node import node, printed
from warpmaze import bundles
from warpmaze.assets import STATIC


@pytest.fixture
def bundle(tmp_path):
    def join(**modules):
        for name, source in modules.items():
            (tmp_path / f"{name}.js").write_text(source, encoding="utf-8")
        return bundles.script(tmp_path / "main.js")

    return join


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ('["image/*", /* gone */ "*/", "http://é"]', ["image/*", "*/", "http://é"]),
        ("`a\n    /* b */ ${ 1 /* c */ + 1 }\n  // d`", "a\n    /* b */ 2\n  // d"),
        ('"a  /*".replace(/  \\/*/, "")', "a*"),
        ("'import { a } from \"./a.js\";\\nexport b'", 'import { a } from "./a.js";\nexport b'),
        ("[1 - -1, typeof/**/1, (() => { return /*\n*/ 1 })() ?? 0]", [2, "number", 0]),
    ],
)
def test_literals_and_tokens_survive(bundle, expression, value):
    assert printed(bundle(main=f"console.log(JSON.stringify({expression}))")) == value


def test_each_module_has_its_own_names_and_runs_once(bundle):
    script = bundle(
        log="export const log = [];",
        a='import {log} from "./log.js"\nlet own = "a"\nlog.push(own)\nexport const x=own, y=1',
        b="""import { log } from './log.js';
             import "./a.js";
             const own = "b";
             export async function x() {}
             export class Own { name = own }
             log.push(own);""",
        main="""import { Own, x as run } from "./b.js";
                import {
                  x, // A comment.
                  y as own,
                } from "./a.js";
                import { log } from "./log.js";
                console.log(JSON.stringify([log, x, own, new Own().name, typeof run]));""",
    )
    assert printed(script) == [["a", "b"], "a", 1, "b", "function"]


def test_comments_and_indentation_go(bundle):
    script = bundle(main="/** Why. */\nif (true) {\n    // How.\n    f(); // What.\n}\n")
    assert "\nif (true) {\nf();\n}\n" in script
    assert "Why" not in script


@pytest.mark.parametrize(
    "source",
    [
        'import a from "./a.js";',
        'import * as a from "./a.js";',
        'export { a } from "./a.js";',
        "export default function f() {}",
        "export let changing = 1;",
        "export const { a } = {};",
        "const = ;",
    ],
)
def test_what_cannot_be_bundled_is_refused_with_its_line(bundle, source):
    with pytest.raises(SyntaxError, match=r"main\.js, line 2"):
        bundle(main=f"\n{source}", a="export const a = 1;")


def test_a_cycle_is_refused(bundle):
    with pytest.raises(CycleError):
        bundle(main='import "./a.js";', a='import "./main.js";')


@pytest.mark.parametrize(
    "path", sorted(STATIC.rglob("*page.js")), ids=lambda p: "/".join(p.parts[-2:])
)
def test_every_page_s_script_can_be_bundled(path):
    node("--input-type=module", "--check", source=bundles.script(path))


def test_styles_lose_only_comments_and_indentation(tmp_path):
    first, second = tmp_path / "a.css", tmp_path / "b.css"
    first.write_text(
        '/* Gone. */\na :is(b,\n    c) {\n  content: "/*  */";\n  & > i { top: 0 }\n}\n'
    )
    second.write_text("@media screen {\n  b {\n    top: calc(1px  + 2px);\n  }\n}")
    assert bundles.styles([first, second]) == (
        '\na :is(b,\nc) {\ncontent: "/*  */";\n& > i { top: 0 }\n}\n'
        "@media screen {\nb {\ntop: calc(1px + 2px);\n}\n}"
    )
