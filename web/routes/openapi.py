"""The public routes, described. Schemas come from the types that the routes use."""

from importlib.metadata import version
from typing import Annotated, Any, Literal

import msgspec
from flask import Blueprint, request

from warpmaze.articles import files
from warpmaze.engine.definition import Definition, Ends
from warpmaze.engine.level import LAST_LEVEL
from warpmaze.engine.story import Draft
from warpmaze.exports.kinds import KINDS

from .api import Json, Move, WalkAnswer
from .articles.stored import NewArticle
from .context import services
from .learn import our_articles
from .middleware.errors import Fault
from .my_stories import Removal
from .stories import Subject

blueprint = Blueprint("openapi", __name__)

_REFERENCE = "#/components/schemas/{name}"
_LEVEL_FACTS = (("solved", bool, False), ("fewest", int, 0))
_PAGE: Json = {"text/html": {}}

CopiedWalk = msgspec.defstruct("CopiedWalk", [("copy", str)])
Story = msgspec.defstruct("Story", [("id", str), ("url", str)])
Health = msgspec.defstruct("Health", [("ok", bool)])
Error = msgspec.defstruct("Error", [("error", Fault)])
Walk = msgspec.defstruct("Walk", [("level", int, 0), ("stars", int, 0)], bases=(WalkAnswer,))
_TYPES = (CopiedWalk, Ends, Move, Subject, Draft, Walk, Story, NewArticle, Removal, Health, Error)


@blueprint.get("/api/openapi.json")
def description() -> Json:
    definitions = services().registry.definitions.values()
    sources, frames = [*map(_new_walk, definitions)], [*map(_frame, definitions)]
    levels = [_new_level(each) for each in definitions if each.levels]
    types = (*_TYPES, *sources, *levels, *frames)
    _, schemas = msgspec.json.schema_components(types, ref_template=_REFERENCE)
    schemas["Walk"]["properties"]["frame"] = _schema(*frames)
    own_ends = {"allOf": [_schema(*sources, CopiedWalk), _schema(Ends)]}
    new_walk = {"anyOf": [own_ends, *map(_schema, levels)]}
    new_story = {"allOf": [_schema(Subject), _schema(Draft)]}
    paths = {
        "/api/walks": _post("Start a walk, or copy one", new_walk, 201, Walk),
        "/api/walks/{id}": _get("A walk", _json(_schema(Walk))),
        "/api/walks/{id}/moves": _post("Make a move in your walk", _schema(Move), 200, Walk),
        "/api/stories": _post("Make a story from a walk or a lesson", new_story, 201, Story),
        "/api/stories/{id}": _delete("Remove a story that you made", Removal),
        "/api/articles": _post("Publish an article", _schema(NewArticle), 201, Story),
        "/api/articles/{id}": _delete("Remove an article that you published", Removal),
        "/a/{id}": _get("An article's page", _PAGE),
        "/a/{id}.md": _get("Its source", {"text/markdown": {}}),
        "/stories": _get("The stories and articles that you made", _PAGE, "page"),
        "/s/{id}": _get("A story's page", _PAGE, "step"),
        "/s/{id}/embed": _get("The same for an iframe", _PAGE, "step", "theme", "autoplay"),
        "/learn": _get("The list of our own articles", _PAGE),
        **{f"/learn/{name}": _get(each.title, _PAGE) for name, each in our_articles().items()},
        "/play": _get("The levels, with this visitor's stars", _PAGE),
        "/healthz": _get("Whether the database answers", _json(_schema(Health))),
        **{each.path: _get(f"The page of {each.label}", _PAGE) for each in definitions},
    }
    for kind in KINDS.values():
        query = [*["step", "view"] * kind.still, *kind.looks]
        paths[f"/s/{{id}}{kind.address}"] = _get(kind.use, {kind.media_type: {}}, *query)
    for ending, file in files.KINDS.items():
        paths[f"/a/{{id}}.{ending}"] = _get(file.title, {file.media_type: {}})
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
    name = f"New{definition.name.title()}Walk"
    return msgspec.defstruct(name, fields, bases=(definition.source,))


def _new_level(definition: Definition[Any]) -> type:
    number = Annotated[int, msgspec.Meta(ge=1, le=LAST_LEVEL)]
    fields: list[Any] = [("puzzle", Literal[definition.name]), ("level", number)]
    return msgspec.defstruct(f"New{definition.name.title()}Level", fields)


def _frame(definition: Definition[Any]) -> type:
    """A sentence, with the puzzle's facts beside it and, after a hint, the best move."""
    fields: list[Any] = [("caption", str), ("hint", str, "")]
    if definition.levels:
        own = {field.name for field in msgspec.structs.fields(definition.facts)}
        fields += [each for each in _LEVEL_FACTS if each[0] not in own]
    return msgspec.defstruct(f"{definition.name.title()}Frame", fields, bases=(definition.facts,))


def _get(summary: str, content: Json, *query: str) -> Json:
    parameters = [_parameter(name, "query") for name in query]
    return {"get": {"summary": summary, "parameters": parameters, **_answers(200, content)}}


def _post(summary: str, body: Json, status: int, answer: type) -> Json:
    sent = {"required": True, "content": _json(body)}
    answers = _answers(status, _json(_schema(answer)))
    return {"post": {"summary": summary, "requestBody": sent, **answers}}


def _delete(summary: str, answer: type) -> Json:
    return {"delete": {"summary": summary, **_answers(200, _json(_schema(answer)))}}


def _answers(status: int, content: Json) -> Json:
    refusal = {"description": "A refusal, with its cause", "content": _json(_schema(Error))}
    done = {"description": "Done", "content": content}
    return {"responses": {str(status): done, "4XX": refusal, "503": refusal}}


def _parameter(name: str, where: str, **rules: str) -> Json:
    schema = {"type": "string", **rules}
    return {"name": name, "in": where, "required": where == "path", "schema": schema}


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}


def _schema(*shapes: type) -> Json:
    """The schema of one type, or of any of several."""
    references = [{"$ref": _REFERENCE.format(name=shape.__name__)} for shape in shapes]
    return {"anyOf": references} if references[1:] else references[0]
