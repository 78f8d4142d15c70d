"""A page's one script and one style sheet, and what the first page and the offline file weigh."""

import gzip

import pytest
from lxml import html

from tests.mazes import EXAMPLE
from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze.server.app import build
from warpmaze.services.assets import Assets

GZIP = {"Accept-Encoding": "gzip"}


def linked(page):
    return html.fromstring(page).xpath("//link[@rel='stylesheet']/@href | //script/@src")


@pytest.mark.parametrize("path", ["/", "/lights", "/hanoi", "/check"])
def test_another_process_serves_a_page_s_bundles_for_good(client, database_url, path):
    other = build({"DATABASE_URL": database_url, "RATE_LIMIT": 1}).test_client()
    sheet, script, noscript = linked(client.get(path).text)
    for url, kind in ((sheet, "text/css"), (script, "text/javascript"), (noscript, "text/css")):
        plain, packed = other.get(url), other.get(url, headers=GZIP)
        assert (plain.status_code, plain.mimetype) == (200, kind)
        assert packed.cache_control.immutable
        assert "Accept-Encoding" in packed.vary
        assert gzip.decompress(packed.data) == plain.data


def test_bundles_lie_behind_a_proxy_s_prefix(database_url):
    client = build({"DATABASE_URL": database_url, "PROXIES": 1}).test_client()
    for url in linked(client.get("/", headers={"X-Forwarded-Prefix": "/maze"}).text):
        assert url.startswith("/maze/")
        assert client.get(url.removeprefix("/maze")).cache_control.immutable


def test_another_release_s_bundle_is_not_kept(client):
    answer = client.get("/_/assets/0/player/page.js")
    assert (answer.status_code, answer.cache_control.no_store) == (200, True)


@pytest.mark.parametrize(
    "name", ["none.js", "types.d.ts", "../css/page.css", "page.css,page.css", "page.css,dom.js"]
)
def test_only_known_files_are_bundled(client, name):
    assert client.get(f"/_/assets/0/{name}").status_code == 404


def test_a_changed_file_has_a_new_address_after_a_restart(tmp_path):
    definition = type("Definition", (), {"root": tmp_path})
    (tmp_path / "static/css").mkdir(parents=True)
    hashes = set()
    for top in (1, 2, 2):
        (tmp_path / "static/css/own.css").write_text(f"a {{ top: {top}px }}")
        hashes.add(Assets([definition]).get("page.css,own.css").hash)
    assert len(hashes) == 2


@pytest.mark.parametrize("path", ["js/player/page.js", "css/page.css", "icon.svg"])
def test_the_sources_are_still_served(client, path):
    assert client.get(f"/static/{path}").status_code == 200


def test_the_first_page_is_under_75_kb(client):
    urls = ["/", "/static/icon.svg", *linked(client.get("/").text)]
    assert sum(len(client.get(url, headers=GZIP).data) for url in urls) < 75_000


def test_the_example_s_offline_file_is_under_140_kb(client):
    walk = ApiWalk(client, EXAMPLE)
    for move in ">>>>><<<<<":
        walk.move(move)
    file = client.get(tell(client, walk) + ".html")
    assert file.status_code == 200
    assert len(file.data) < 140_000
