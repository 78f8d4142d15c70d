"""What is refused before any route sees it. docs/hosting.md gives the reasons."""

import ipaddress
import math
from urllib.parse import urlsplit

from flask import Blueprint, current_app, g, request
from werkzeug.exceptions import BadRequest, Forbidden, RequestEntityTooLarge, TooManyRequests

from warpmaze.routes.context import services
from warpmaze.services.walks import Walk
from warpmaze.text.wording import quoted

blueprint = Blueprint("guards", __name__)

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
# Every other route reads, draws or stores something new, and so costs points.
FREE = {
    None,
    "static",
    "api.get_walk",
    "api.make_move",
    "api.health",
    "assets.bundle",
    "following.news",
    "following.presenter",
    "following.show",
    "pages.move",
}
BYTES_A_POINT = 5000
STEPS_A_POINT = 100
FREE_SECONDS = 0.05  # Of processor time, which a request's first point pays for.


@blueprint.before_app_request
def guard() -> None:
    _check_host()
    if request.method not in SAFE_METHODS:
        _check_origin()
    length = _checked_length()
    if request.endpoint not in FREE:
        charge(1 + length / BYTES_A_POINT)


def is_loopback(host: str) -> bool:
    """Whether a host, with or without its port, can only mean this computer."""
    name = _without_port(host)
    try:
        address = ipaddress.ip_address(name.removeprefix("::ffff:"))
    except ValueError:
        return name.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _without_port(host: str) -> str:
    if host.startswith("["):
        return host[1:].partition("]")[0]
    return (host.partition(":")[0] if host.count(":") == 1 else host).lower().removesuffix(".")


def _check_host() -> None:
    """Any web page can point a name of its own at this computer, and then read what it serves."""
    config, host = current_app.config, request.host
    if not host and (given := request.headers.get("Host")):
        raise BadRequest(f"{quoted(given, 60)} is not a host name.")
    if is_loopback(host):
        return
    if allowed := config["HOSTS"].replace(",", " ").split():
        welcome = "*" in allowed or _without_port(host) in map(_without_port, allowed)
    else:
        welcome = config["PROXIES"] or not is_loopback(request.remote_addr or "")
    if not welcome:
        raise BadRequest(
            f"This server does not answer to the name {quoted(host, 60)}."
            " To allow it, add it to the setting WARPMAZE_HOSTS."
        )


def _check_origin() -> None:
    """Browsers say where a request comes from. Scripts say nothing, and are no danger."""
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    if site:
        own = site in ("same-origin", "none")
    else:
        own = origin is None or origin.partition("://")[2] == urlsplit(request.host_url).netloc
    if not own:
        raise Forbidden("This request comes from another site, so it may not change anything.")


def _checked_length() -> int:
    limit, length = current_app.config["MAX_CONTENT_LENGTH"], request.content_length
    if length is None and request.method not in SAFE_METHODS:
        # It may come in chunks, which Werkzeug cuts off at its limit without a word.
        request.max_content_length = limit + 1
        length = len(request.get_data())
    if length and length > limit:
        raise RequestEntityTooLarge
    return length or 0


def charge_for_copy(walk: Walk) -> None:
    charge(1 + walk.row.steps / STEPS_A_POINT)


def charge(points: float) -> None:
    """From its first charge on, a request also pays for its time."""
    rate_limiter = services().rate_limiter
    if wait := rate_limiter.spend(request.remote_addr, points):
        message = "Your address has asked for too much in a short time."
        raise TooManyRequests(message, retry_after=math.ceil(wait))
    g.setdefault("charged_since", rate_limiter.thread_clock())


@blueprint.teardown_app_request
def charge_for_time(_: BaseException | None) -> None:
    if (since := g.pop("charged_since", None)) is not None:
        rate_limiter = services().rate_limiter
        if (seconds := rate_limiter.thread_clock() - since - FREE_SECONDS) > 0:
            rate_limiter.bill(request.remote_addr, seconds)
