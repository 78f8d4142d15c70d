"""The address that a visitor typed, in two cases where Werkzeug would lose it."""

from flask import Flask, Request
from werkzeug.http import parse_list_header
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import MapAdapter
from werkzeug.sansio.utils import get_host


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
