"""Real servers with too many connections, and with too large a request."""

import http.client
import json
import select
import socket
import sys
from contextlib import ExitStack, closing

import pytest

from tests.servers import Server, gunicorn, visitor
from warpmaze.server.app import MAX_REQUEST

FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {}))"
WINDOWS_SELECT = """
import select
del select.poll
def limited(*lists, real=select.select):
    if max(map(len, lists[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return real(*lists)
select.select = limited
"""
HASTY = "\nimport warpmaze.server.connections; warpmaze.server.connections.IDLE_SECONDS = 0.1"
TOO_MUCH = "That is too much: the limit is 8 MB a request."

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Needs rlimits and gunicorn")


def connect(stack, server, total):
    made = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=20) for _ in range(total)]
    for connection in made:
        stack.enter_context(closing(connection)).connect()
    return made


def status(connection, path="/healthz"):
    connection.request("GET", path)
    with connection.getresponse() as answer:
        answer.read()
        return answer.status


@pytest.mark.parametrize(
    ("system", "total"), [(FEW_FILES.format(256), 300), (WINDOWS_SELECT, 600)], ids=["mac", "win"]
)
def test_extra_connections_wait_for_their_turn(database_url, system, total):
    with Server(database_url, prelude=system) as server, ExitStack() as stack:
        first, *idle, last = connect(stack, server, total)
        last.request("GET", "/healthz")
        assert select.select([last.sock], [], [], 0.5)[0] == []
        assert status(first, "/lights") == 200  # Which has files to open.
        for connection in idle:
            connection.close()
        assert last.getresponse().status == 200


def test_a_low_limit_on_files_is_raised_where_that_is_allowed(database_url):
    with Server(database_url, prelude=FEW_FILES.format(1024)) as server, ExitStack() as stack:
        assert status(connect(stack, server, 300)[-1]) == 200


def test_a_full_server_lets_go_of_those_whom_it_has_answered(database_url, capsys):
    system = FEW_FILES.format(256) + HASTY
    with Server(database_url, prelude=system) as server, ExitStack() as stack:
        assert {status(each) for each in connect(stack, server, 120)} == {200}
    assert capsys.readouterr().err.count("connection limit") == 1


@pytest.fixture(scope="module", params=["waitress", "gunicorn"])
def url(request, tmp_path_factory):
    database_url = f"sqlite:///{tmp_path_factory.mktemp('uploads')}/test.db"
    if request.param == "gunicorn":
        with gunicorn(database_url) as address:
            yield address
    else:
        with Server(database_url) as server:
            yield server.url


def upload(url, size, *, chunked):
    """A request for a walk that stays whole JSON wherever its padding is cut."""
    data = b'{"puzzle": "hanoi", "text": "3"}'.ljust(size)
    with visitor() as person:
        return person.post(f"{url}/api/walks", data=iter([data]) if chunked else data, timeout=20)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_is_taken_whole_or_refused_in_our_words(url, chunked):
    assert upload(url, MAX_REQUEST, chunked=chunked).status_code == 201
    for size in (MAX_REQUEST + 1, 5 * MAX_REQUEST):
        answer = upload(url, size, chunked=chunked)
        assert (answer.status_code, answer.json()["error"]["message"]) == (413, TOO_MUCH)


def test_a_form_in_chunks_is_read(url):
    with visitor() as person:
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        page = person.post(f"{url}/_/walks", iter([b"puzzle=hanoi", b"&text=3"]), headers=kind)
    assert (page.status_code, len(page.history)) == (200, 1)


def test_what_follows_a_refused_request_is_not_taken_for_another(url):
    head = f"POST /api/walks HTTP/1.1\r\nHost: localhost\r\nContent-Length: {10**10}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])), 20) as connection:
        connection.sendall(f"{head}GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        connection.shutdown(socket.SHUT_WR)
        answer = connection.makefile("rb").read()
    assert json.loads(answer.partition(b"\r\n\r\n")[2])["error"]["message"] == TOO_MUCH


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="Needs IPv6")
def test_an_ipv6_listener_serves_ipv4_too(database_url):
    """As `--host ::` must. This address needs the same kind of socket, and is only loopback."""
    with Server(database_url, host="::ffff:127.0.0.1") as server, ExitStack() as stack:
        assert status(*connect(stack, server, 1)) == 200
