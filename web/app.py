"""The app factory."""

from collections.abc import Mapping
from typing import Any

import msgspec
from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from . import settings
from .assets import STATIC, TEMPLATES, VIEW_SHEETS
from .cache import MEGABYTE
from .maze.reading import FORMATS
from .puzzles.maze import routes as checking
from .rate_limit import Allowance
from .routes import (
    api,
    downloads,
    errors,
    guards,
    lessons,
    making,
    openapi,
    pages,
    responses,
    stories,
)
from .routes.context import Services
from .services.exports import Queue
from .services.stories import Stories
from .services.walks import Walks
from .store.database import Database

MAX_REQUEST = 8 * MEGABYTE


def build(config: Mapping[str, Any]) -> Flask:
    app = Flask("warpmaze", template_folder=TEMPLATES, static_folder=STATIC)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST)
    app.config.update(settings.load(config))
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(msgspec.to_builtins, "plain")
    app.jinja_env.globals.update(formats=FORMATS, view_sheets=VIEW_SHEETS)
    database = Database(app.config["DATABASE_URL"])
    app.extensions["warpmaze"] = Services(
        database,
        Walks(database, app.config["WALK_DAYS"]),
        Stories(database),
        Queue(),
        Allowance(app.config["RATE_LIMIT"]),
    )
    for module in (guards, errors, responses):
        app.register_blueprint(module.blueprint)
    for module in (api, checking, downloads, lessons, making, openapi, pages, stories):
        app.register_blueprint(module.blueprint)
    if proxies := app.config["PROXIES"]:
        behind = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1, x_prefix=1)
        app.wsgi_app = behind  # type: ignore[method-assign]
    return app
