"""The app factory."""

import mimetypes
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from flask import Flask
from jinja2 import FileSystemLoader
from werkzeug.utils import find_modules, import_string

from . import routes, settings
from .addresses import AnyNameFlask, BehindProxies
from .assets import STATIC, TEMPLATES
from .cache import MEGABYTE
from .engine.registry import Registry
from .puzzles import PUZZLES, collect
from .routes.context import Services
from .worker import Pool

MAX_REQUEST = 8 * MEGABYTE
# Python would ask the registry of Windows, where any program may have written others.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def build(
    config: Mapping[str, Any], puzzles: Sequence[str] = PUZZLES, workers: Pool | None = None
) -> Flask:
    """The `workers` do what a visitor is waiting for, such as layouts."""
    registry = Registry(collect("definition", "DEFINITION", puzzles), workers or Pool(2))
    for suffix, kind in STATIC_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = AnyNameFlask("warpmaze", static_folder=STATIC)
    own = (definition.root / "templates" for definition in registry.definitions.values())
    app.jinja_loader = FileSystemLoader([*dict.fromkeys([TEMPLATES, *own])])
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST)
    app.config.update(settings.load(config))
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(msgspec.to_builtins, "plain")
    app.jinja_env.globals.update(definitions=registry.definitions)
    app.extensions["warpmaze"] = Services(registry, app.config)
    modules = map(import_string, find_modules(routes.__name__))
    shared = [module.blueprint for module in modules if hasattr(module, "blueprint")]
    for blueprint in shared + collect("routes", "blueprint", puzzles):
        app.register_blueprint(blueprint)
    if proxies := app.config["PROXIES"]:
        behind = BehindProxies(
            app.wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies, x_prefix=proxies
        )
        app.wsgi_app = behind  # type: ignore[method-assign]
    return app
