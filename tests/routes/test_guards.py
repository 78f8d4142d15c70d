import re

import pytest

import warpmaze
from tests import mazes
from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze.plumbing.rate_limit import RateLimiter


@pytest.fixture
def serve(database_url):
    def serve(**more):
        app = warpmaze.create_app({"DATABASE_URL": database_url, **more})
        app.extensions["warpmaze"].rate_limiter.thread_clock = lambda: 0
        return app.test_client()

    return serve


def test_the_policy_is_strict_and_only_an_embed_may_be_framed(client):
    story = tell(client)
    for path in ("/", "/lights", "/hanoi", "/check", "/nowhere", story, f"{story}/embed"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert ("frame-ancestors 'none'" in policy) != path.endswith("/embed")
    for file in (".html", ".svg", "/sheet"):
        assert (
            "frame-ancestors 'none'" in client.get(story + file).headers["Content-Security-Policy"]
        )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_another_site_cannot_make_a_move(client, headers, status):
    walk = ApiWalk(client)
    moved = client.post(f"{walk.path}/moves", json={"move": ">", "version": 0}, headers=headers)
    assert moved.status_code == status
    assert client.get(walk.path, headers=headers).json["version"] == (status == 200)


def test_no_route_at_all_takes_a_post_from_another_site(app, client):
    rules = [rule.rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    assert len(rules) > 10
    for rule in rules:
        path = re.sub("<[^>]*>", "x", rule)
        assert client.post(path, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


@pytest.mark.parametrize(
    ("settings", "peer", "host", "status"),
    [
        ({}, "127.0.0.1", "rebound.example", 400),
        ({}, "::1", "localhost.rebound.example:8000", 400),
        ({}, "127.0.0.1", "127.0.0.1:8000", 200),
        ({}, "::1", "[::1]:8000", 200),
        ({}, "192.0.2.7", "teacher.example", 200),
        ({"HOSTS": "a.example, b.example"}, "127.0.0.1", "B.example:443", 200),
        ({"HOSTS": "a.example"}, "192.0.2.7", "b.example", 400),
    ],
)
def test_foreign_host_names_are_refused(serve, settings, peer, host, status):
    answer = serve(**settings).get(
        "/healthz", headers={"Host": host}, environ_base={"REMOTE_ADDR": peer}
    )
    assert answer.status_code == status


def test_behind_a_proxy_every_address_has_the_prefix(serve):
    client = serve(PROXIES=1)
    client.environ_base |= {
        "HTTP_X_FORWARDED_PREFIX": "/maze",
        "HTTP_X_FORWARDED_HOST": "school.example",
        "HTTP_X_FORWARDED_PROTO": "https",
    }
    made = client.post("/api/walks", json={"puzzle": "maze", "text": mazes.EXAMPLE})
    assert {"Path=/maze", "Secure"} <= set(made.headers["Set-Cookie"].split("; "))
    story = client.post("/api/stories", json={"walk": made.json["id"]}).json["url"]
    for url in (made.json["url"], made.json["url"] + "/lessons/solve", story):
        page = client.get(url.removeprefix("/maze")).text
        assert set(re.findall(r'(?:href|src|action)="(/\w*)', page)) == {"/maze"}
    assert f'content="https://school.example{story}.png?step=0&amp;shape=wide"' in page


def test_costly_routes_are_limited_by_address_and_moves_are_not(serve):
    client = serve(RATE_LIMIT=5)
    walk = ApiWalk(client)
    answers = [client.post("/_/walks", data={"puzzle": "hanoi", "text": "0"}) for _ in range(9)]
    assert (answers[0].status_code, answers[-1].status_code) == (303, 429)
    assert int(answers[-1].headers["Retry-After"]) > 0
    assert walk.move(*"><" * 20)["position"] == 1
    assert client.get("/", environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == 200


def test_a_class_of_200_behind_one_address_is_not_limited(app):
    """Each makes 20 costly requests with a 20×20 maze, all in the same instant."""
    rate_limiter = app.extensions["warpmaze"].rate_limiter
    rate_limiter.clock = rate_limiter.thread_clock = lambda: 0
    client, sent = app.test_client(), {"puzzle": "maze", "text": mazes.lattice(20, 20), "start": 0}
    # The start is a wall, so each is charged in full but stores nothing.
    statuses = [client.post("/api/walks", json=sent).status_code for _ in range(200 * 25)]
    assert set(statuses[: 200 * 20]) == {400}
    assert statuses[-1] == 429


def test_a_rate_limit_refills():
    now = [0]
    rate_limiter = RateLimiter(60, clock=lambda: now[0])
    assert (rate_limiter.spend("a", 60), rate_limiter.spend("a", 3)) == (0, 3)
    now[0] = 3
    assert (rate_limiter.spend("a", 3), rate_limiter.spend("a", 1)) == (0, 1)


def test_work_leaves_a_debt_of_at_most_a_minute():
    rate_limiter = RateLimiter(6000, clock=lambda: 0)
    rate_limiter.bill("a", 40)
    rate_limiter.bill("b", 4000)
    assert [rate_limiter.spend(client, 100) for client in "abc"] == [21, 61, 0]


def test_a_bad_setting_is_named(serve):
    with pytest.raises(warpmaze.InputError, match=r"WARPMAZE_WALK_DAYS .* “soon”"):
        serve(WALK_DAYS="soon")


def test_a_copy_by_a_plain_form_is_charged_too(serve):
    owner = serve(RATE_LIMIT=3)
    url = ApiWalk(owner).now["url"]
    posts = (owner.application.test_client().post(url, data={"move": ">"}) for _ in range(3))
    assert [answer.status_code for answer in posts] == [303, 429, 429]
