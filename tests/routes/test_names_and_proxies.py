"""Links and cookies have the address that the visitor typed."""

import pytest

import warpmaze
from tests import mazes


def share(client, **headers):
    """The cookie's attributes, and the address that a story's page gives for its picture."""
    sent = {"puzzle": "maze", "text": mazes.EXAMPLE}
    made = client.post("/api/walks", json=sent, headers=headers)
    assert made.status_code == 201
    story = client.post("/api/stories", json={"walk": made.json["id"]}, headers=headers).json["url"]
    page = client.get(story[story.index("/s/") :], headers=headers).text
    picture = page.partition('"og:image" content="')[2].partition("/s/")[0]
    assert f'"og:url" content="{picture}/s/' in page
    return made.headers["Set-Cookie"].split("; "), picture


@pytest.mark.parametrize("hosts", ["*", "lab_pc"])
@pytest.mark.parametrize(
    ("host", "origin"), [("lab_pc:8000", "http://lab_pc:8000"), ("LAB_PC:80", "http://lab_pc")]
)
def test_a_name_may_have_an_underscore(database_url, hosts, host, origin):
    client = warpmaze.create_app({"DATABASE_URL": database_url, "HOSTS": hosts}).test_client()
    assert share(client, Host=host, Origin=origin)[1] == origin
    other = {"Host": host, "Origin": origin.replace("_", "-")}
    assert client.post("/api/walks", headers=other).status_code == 403


@pytest.mark.parametrize(
    ("hosts", "host"), [("", "lab_pc"), ("lab-pc", "lab_pc"), ("*", "lab_pc/x"), ("*", "a b")]
)
def test_a_refused_name_is_quoted(database_url, hosts, host):
    client = warpmaze.create_app({"DATABASE_URL": database_url, "HOSTS": hosts}).test_client()
    answer = client.get("/healthz", headers={"Host": host})
    assert answer.status_code == 400
    assert f"“{host}”" in answer.json["error"]["message"]


@pytest.mark.parametrize(
    ("proto", "host", "prefix"),
    [
        ("https, http", "my_school.example, inner:81", "/maze, /"),
        ("https", "my_school.example", "/maze"),
        ("http, https, http", "visitor.example, my_school.example, inner:81", "/x, /maze, /"),
    ],
    ids=["both append", "the inner one passes on", "the visitor sent some too"],
)
def test_of_two_proxies_the_outer_one_gives_the_address(database_url, proto, host, prefix):
    client = warpmaze.create_app({"DATABASE_URL": database_url, "PROXIES": 2}).test_client()
    sent = {"X-Forwarded-Proto": proto, "X-Forwarded-Host": host, "X-Forwarded-Prefix": prefix}
    cookie, address = share(client, **sent)
    assert address == "https://my_school.example/maze"
    assert {"Secure", "Path=/maze"} <= set(cookie)
