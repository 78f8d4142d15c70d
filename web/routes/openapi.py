"""The public routes, described. The bodies' schemas come from the types that decode them."""

from importlib.metadata import version
from typing import Annotated, Any, Literal

import msgspec
from flask import Blueprint, request

from ..engine.definition import Definition, Ends
from ..engine.story import Draft
from ..exports.kinds import KINDS
from .api import Move
from .context import services
from .stories import Subject

blueprint = Blueprint("openapi", __name__)

Json = dict[str, Any]


class CopiedWalk(msgspec.Struct):
    copy: str


class Walk(msgspec.Struct):
    id: str
    url: str
    version: int
    step: int
    steps: int
    yours: bool
    receipt: str
    frame: Any  # Each puzzle has its own.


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


_TYPES = (CopiedWalk, Ends, Move, Subject, Draft, Walk, Story, Health, Error)
_REFERENCE = "#/components/schemas/{name}"


@blueprint.get("/api/openapi.json")
def description() -> Json:
    definitions = services().registry.definitions.values()
    sources, frames = [*map(_new_walk, definitions)], [*map(_frame, definitions)]
    types = (*_TYPES, *sources, *frames)
    _, schemas = msgspec.json.schema_components(types, ref_template=_REFERENCE)
    schemas["Walk"]["properties"]["frame"] = _any_of(frames)
    new_walk = {"allOf": [_any_of([*sources, CopiedWalk]), _schema(Ends)]}
    new_story = {"allOf": [_schema(Subject), _schema(Draft)]}
    paths = {
        "/api/walks": _post("Start a walk, or copy one", new_walk, 201, Walk),
        "/api/walks/{id}": _get("A walk", _json(_schema(Walk))),
        "/api/walks/{id}/moves": _post("Make a move in your walk", _schema(Move), 200, Walk),
        "/api/stories": _post("Make a story from a walk or a lesson", new_story, 201, Story),
        "/s/{id}": _get("A story's page", {"text/html": {}}, "step"),
        "/s/{id}/embed": _get("The same for an iframe", {"text/html": {}}, "step"),
        "/healthz": _get("Whether the database answers", _json(_schema(Health))),
        **{each.path: _get(f"The page of {each.label}", {"text/html": {}}) for each in definitions},
    }
    for kind in KINDS.values():
        query = ["step", "view"] * kind.still
        paths[f"/s/{{id}}{kind.address}"] = _get(kind.use, {kind.media_type: {}}, *query)
    for path, item in paths.items():
        if "{id}" in path:
            item["parameters"] = [_parameter("id", "path", pattern="^[0-9a-f]+$")]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Warpmaze", "version": version("warpmaze")},
        "paths": paths,
        "components": {"schemas": schemas},
        "servers": [{"url": request.script_root or "/"}],
    }


def _new_walk(definition: Definition[Any]) -> type:
    text = Annotated[str, msgspec.Meta(examples=[definition.examples[0].source.text])]
    fields: list[Any] = [("puzzle", Literal[definition.name]), ("text", text)]
    return msgspec.defstruct(
        f"New{definition.name.title()}Walk", fields, bases=(definition.source,)
    )


def _frame(definition: Definition[Any]) -> type:
    """A sentence, with the puzzle's facts beside it and, after a hint, the best move."""
    fields: list[Any] = [("caption", str), ("hint", str, "")]
    return msgspec.defstruct(f"{definition.name.title()}Frame", fields, bases=(definition.facts,))


def _any_of(shapes: list[type]) -> Json:
    return {"anyOf": [*map(_schema, shapes)]}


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
