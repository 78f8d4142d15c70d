"""The app factory."""

import mimetypes
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from flask import Flask, Request
from jinja2 import FileSystemLoader
from werkzeug.http import parse_list_header
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import MapAdapter
from werkzeug.sansio.utils import get_host
from werkzeug.utils import find_modules, import_string

from warpmaze import routes
from warpmaze.engine.registry import Registry
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.plumbing.folders import STATIC, TEMPLATES
from warpmaze.plumbing.worker import Pool
from warpmaze.puzzles import PUZZLES, collect
from warpmaze.routes.context import Services

from . import settings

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
    modules = map(import_string, find_modules(routes.__name__, recursive=True))
    shared = [module.blueprint for module in modules if hasattr(module, "blueprint")]
    for blueprint in shared + collect("routes", "blueprint", puzzles):
        app.register_blueprint(blueprint)
    if proxies := app.config["PROXIES"]:
        behind = BehindProxies(
            app.wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies, x_prefix=proxies
        )
        app.wsgi_app = behind  # type: ignore[method-assign]
    return app


class AnyNameFlask(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Werkzeug drops a host with an underscore, which computers in a lab often have."""
        adapter = super().create_url_adapter(request)
        if request and adapter and not request.host:
            host = request.headers.get("Host", "").lower()
            valid = get_host(request.scheme, host.replace("_", "-"))  # Less a default port.
            request.host = adapter.server_name = host[: len(valid)]
        return adapter


class BehindProxies(ProxyFix):
    def _get_real_value(self, trusted: int, value: str | None) -> str | None:
        """The outermost proxy's value, whether the others add theirs or only pass it on."""
        values = parse_list_header(value or "")[-trusted:]
        return values[0] if trusted and values else None
