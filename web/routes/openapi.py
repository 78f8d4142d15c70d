"""The public routes, described. The bodies' schemas come from the types that decode them."""

from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal

import msgspec
from flask import Blueprint, request

from ..engine.puzzle import Ends, Source
from ..engine.story import Draft
from ..exports.kinds import MEDIA_TYPES, STILLS
from .api import Move
from .stories import Subject

blueprint = Blueprint("openapi", __name__)

Json = dict[str, Any]


class NewWalk(Source, frozen=True):
    puzzle: Literal["maze", "lights", "hanoi"]
    text: Annotated[str, msgspec.Meta(examples=["|  D|  D E|G E F|  F  |  G  |", "100\n010", "3"])]


class CopiedWalk(msgspec.Struct):
    copy: str


class Frame(msgspec.Struct):
    """A sentence, with the facts of its puzzle beside it."""

    caption: str


class Walk(msgspec.Struct):
    id: str
    url: str
    version: int
    step: int
    steps: int
    yours: bool
    receipt: str
    frame: Frame


class Story(msgspec.Struct):
    id: str
    url: str


class Health(msgspec.Struct):
    ok: bool


class Fault(msgspec.Struct):
    message: str
    line: int | None
    column: int | None


class Error(msgspec.Struct):
    error: Fault


_TYPES = (NewWalk, CopiedWalk, Ends, Move, Subject, Draft, Walk, Story, Health, Error)
_REFERENCE = "#/components/schemas/{name}"


@blueprint.get("/api/openapi.json")
def description() -> Json:
    return {**_description(), "servers": [{"url": request.script_root or "/"}]}


@cache
def _description() -> Json:
    _, schemas = msgspec.json.schema_components(_TYPES, ref_template=_REFERENCE)
    new_walk = {"allOf": [{"anyOf": [_schema(NewWalk), _schema(CopiedWalk)]}, _schema(Ends)]}
    new_story = {"allOf": [_schema(Subject), _schema(Draft)]}
    pages = {"/": "the maze", "/lights": "Lights Out", "/hanoi": "Hanoi"}
    paths = {
        "/api/walks": _post("Start a walk, or copy one", new_walk, 201, Walk),
        "/api/walks/{id}": _get("A walk", _json(_schema(Walk))),
        "/api/walks/{id}/moves": _post("Make a move in your walk", _schema(Move), 200, Walk),
        "/api/stories": _post("Make a story from a walk or a lesson", new_story, 201, Story),
        "/s/{id}": _get("A story's page", {"text/html": {}}, "step"),
        "/s/{id}/embed": _get("The same for an iframe", {"text/html": {}}, "step"),
        "/healthz": _get("Whether the database answers", _json(_schema(Health))),
        **{path: _get(f"The page of {name}", {"text/html": {}}) for path, name in pages.items()},
    }
    for kind, media in MEDIA_TYPES.items():
        path = "/s/{id}/sheet" if kind == "sheet" else f"/s/{{id}}.{kind}"
        paths[path] = _get(f"A story as {kind}", {media: {}}, *["step", "view"] * (kind in STILLS))
    for path, item in paths.items():
        if "{id}" in path:
            item["parameters"] = [_parameter("id", "path", pattern="^[0-9a-f]+$")]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Warpmaze", "version": version("warpmaze")},
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _get(summary: str, content: Json, *query: str) -> Json:
    parameters = [_parameter(name, "query") for name in query]
    return {"get": {"summary": summary, "parameters": parameters, **_answers(200, content)}}


def _post(summary: str, body: Json, status: int, answer: type) -> Json:
    sent = {"required": True, "content": _json(body)}
    answers = _answers(status, _json(_schema(answer)))
    return {"post": {"summary": summary, "requestBody": sent, **answers}}


def _answers(status: int, content: Json) -> Json:
    refusal = {"description": "A refusal, with its cause", "content": _json(_schema(Error))}
    done = {"description": "Done", "content": content}
    return {"responses": {str(status): done, "4XX": refusal, "503": refusal}}


def _parameter(name: str, where: str, **rules: str) -> Json:
    schema = {"type": "string", **rules}
    return {"name": name, "in": where, "required": where == "path", "schema": schema}


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}


def _schema(shape: type) -> Json:
    return {"$ref": _REFERENCE.format(name=shape.__name__)}
