"""The QR code of a walk."""

import html
import re

import pytest
import segno

from tests.walking import ApiWalk

PROXY = {"Host": "school.example"}


@pytest.mark.parametrize(
    ("headers", "query", "root", "kept"),
    [
        ({}, "", "http://localhost", ""),
        (PROXY, "?graph=tree&other=1", "http://school.example", "?graph=tree"),
        (PROXY, "?graph=" + "x" * 3000, "http://school.example", ""),
    ],
    ids=["local", "layout", "overlong"],
)
def test_it_shows_the_address_and_whether_others_can_reach_it(
    app, client, headers, query, root, kept
):
    app.config["HOSTS"] = "school.example"
    walk = ApiWalk(client)
    page = html.unescape(client.get(f"/_/walks/{walk.id}/invitation{query}", headers=headers).text)
    address = re.search('class="address">(.*)</p>', page)[1]
    assert address == f"{root}/w/{walk.id}{kept}"
    assert segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True) in page
    assert ("on this computer only" in page) == (not headers)
