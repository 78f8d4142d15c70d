"""What every route needs: the services, the visitor, and the request's fields."""

import re
import secrets
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from flask import Response, after_this_request, current_app, g, request
from markupsafe import Markup
from msgspec import inspect

from warpmaze.articles.article import Article
from warpmaze.engine.definition import Source
from warpmaze.engine.registry import Registry, digest
from warpmaze.errors import InputError
from warpmaze.plumbing.cache import Cache
from warpmaze.plumbing.rate_limit import RateLimiter
from warpmaze.services.articles import Articles
from warpmaze.services.assets import Assets
from warpmaze.services.exports import ExportQueue
from warpmaze.services.history import History
from warpmaze.services.levels import Levels
from warpmaze.services.pictures import PictureQueue
from warpmaze.services.stories import Stories
from warpmaze.services.walks import Walks
from warpmaze.store.database import Database
from warpmaze.text.wording import quoted

T = TypeVar("T")
S = TypeVar("S", bound=Source)

COOKIE = "warpmaze_owner"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


class Services:
    def __init__(self, registry: Registry, config: Mapping[str, Any]) -> None:
        self.registry = registry
        self.assets = Assets(registry.definitions.values())
        self.database = Database(config["DATABASE_URL"])
        self.walks = Walks(self.database, registry, config["WALK_DAYS"])
        self.history = History(self.walks, registry)
        self.levels = Levels(self.database, registry, self.walks)
        self.news = Cache[bytes](8, lambda answer: 500 + len(answer))  # For walks' followers.
        self.our_articles = Cache[tuple[Article, Markup]](8, lambda built: len(built[1]))
        self.exports = ExportQueue()
        self.stories = Stories(self.database, registry, on_gone=self.exports.forget)
        self.articles = Articles(self.database, registry, on_gone=self.exports.forget)
        self.rate_limiter = RateLimiter(config["RATE_LIMIT"])
        self.pictures = PictureQueue(self.exports.waiting_room, self.rate_limiter)

    def close(self) -> None:
        self.exports.close()
        self.pictures.close()
        self.database.engine.dispose()


def services() -> Services:
    return cast(Services, current_app.extensions["warpmaze"])


def visitor() -> str:
    """Who is asking: the hash of their cookie. Without a cookie they own nothing."""
    return digest(g.get("secret", request.cookies.get(COOKIE, "")).encode())


def has_cookie() -> bool:
    return 32 <= len(request.cookies.get(COOKIE, "")) <= 64


def owner() -> str:
    """The visitor, who is about to own something and so is given a cookie."""
    g.secret = secret = request.cookies[COOKIE] if has_cookie() else secrets.token_urlsafe(24)

    @after_this_request
    def remember(response: Response) -> Response:
        path, secure = request.script_root or "/", request.is_secure
        response.set_cookie(
            COOKIE, secret, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
        )
        return response

    return visitor()


def body(shape: type[T]) -> T:
    """The request's JSON, as this type."""
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The request's JSON is not as expected: {error}") from None


def fields(shape: type[T]) -> T:
    """The request's form or query fields, as this type."""
    values = request.values.to_dict()
    for name in values.keys() & _whole_numbers(cast(type, shape)):  # msgspec refuses 007.
        values[name] = re.sub("^0+(?=[0-9])", "", values[name].strip())
    try:
        return msgspec.convert(values, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"The request's fields are not as expected: {error}") from None


@cache
def _whole_numbers(shape: type) -> set[str]:
    """The names of its fields that take one."""
    return {
        field.encode_name
        for field in cast(inspect.StructType, inspect.type_info(shape)).fields
        for kind in getattr(field.type, "types", [field.type])
        if isinstance(kind, inspect.IntType)
    }


def flag(name: str) -> bool:
    """A switch in the request's query."""
    if (value := request.args.get(name, "0").lower()) not in ("0", "1", "false", "true"):
        raise InputError(f"`{name}` is 1 or 0, not {quoted(value)}.")
    return value in ("1", "true")


def source_type(read: Callable[[type[Source]], Source]) -> type[Source]:
    """The type of the request's source, which has the options of the puzzle that it names."""
    return services().registry.definition(read(Source).puzzle).source


def typed_source() -> Source:
    return typed(source_type(fields))


def typed(shape: type[S]) -> S:
    """The form's text and options, with the line ends that a browser added taken out again."""
    source = fields(shape)
    texts = {
        name: value.replace("\r\n", "\n").removesuffix("" if name == "text" else "\n")
        for name, value in msgspec.structs.asdict(source).items()
        if isinstance(value, str)
    }
    return msgspec.structs.replace(source, **texts)
