"""A bundle does what its modules do."""

from graphlib import CycleError

import pytest

from tests.js.node import node, printed
from warpmaze.plumbing import bundles
from warpmaze.plumbing.folders import STATIC

SCRIPTS = bundles.files(STATIC / "js")


@pytest.fixture
def bundle(tmp_path):
    def join(**modules):
        for name, source in modules.items():
            (tmp_path / f"{name}.js").write_text(source, encoding="utf-8")
        return bundles.script("main.js", bundles.files(tmp_path))

    return join


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ('["image/*", /* gone */ "*/", "http://é"]', ["image/*", "*/", "http://é"]),
        ("`a\n    /* b */ ${ 1 /* c */ + 1 }\n  // d`", "a\n    /* b */ 2\n  // d"),
        ('"a  /*".replace(/  \\/*/, "")', "a*"),
        ("'import { a } from \"./a.js\";\\nexport b'", 'import { a } from "./a.js";\nexport b'),
        ("[1 - -1, typeof/**/1, (() => { return /*\n*/ 1 })() ?? 0]", [2, "number", 0]),
        ("[1 + +1, 1 .toFixed(1), 4 / /2/.source, /a/ instanceof RegExp]", [2, "1.0", 2, True]),
        ("(() => { let a = 1, b = 1\na\n++\nb\nreturn [a,\nb] })()", [1, 2]),
        ("(() => { let n = 0; { while (++n < 3); } { n++; } return n; })()", 4),
        ("new (class { a = 1\n#b = 2\nget c() { return this.#b } })().c", 2),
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


def test_an_export_may_have_a_parameter_of_its_own_name(bundle):
    main = 'import { size } from "./a.js"; console.log(size(2));'
    assert printed(bundle(main=main, a="export function size(size) { return size + 1; }")) == 3


def test_a_bundle_is_minified(bundle):
    script = bundle(main="/** Why. */\nif (window.ready) {\n  start(/* How. */ one); // What.\n}\n")
    assert "window.ready&&start(one)" in script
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


@pytest.mark.parametrize("name", sorted(name for name in SCRIPTS if name.endswith("page.js")))
def test_every_page_s_script_can_be_bundled(name):
    node("--input-type=module", "--check", source=bundles.script(name, SCRIPTS))


def test_styles_are_joined_and_written_for_the_oldest_browsers(tmp_path):
    first, second = tmp_path / "a.css", tmp_path / "b.css"
    first.write_text('/* Gone. */\na, b {\n  content: "/*  */";\n  & > i { top: 0 }\n}\n')
    second.write_text("b {\n  @media (width >= 9px) {\n    user-select: none;\n  }\n}")
    assert bundles.styles([first, second]) == (
        'a,b{content:"/*  */"}:is(a,b)>i{top:0}'
        "@media (min-width:9px){b{-webkit-user-select:none;user-select:none}}"
    )
