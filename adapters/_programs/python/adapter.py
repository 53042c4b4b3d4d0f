"""The adapter for urllib.parse, which names RFC 3986 and, for urlparse's six parts, RFC 1808."""

from __future__ import annotations

import platform
from urllib.parse import ParseResult, SplitResult, quote, unquote_to_bytes, urljoin, urlparse, urlsplit

from protocol import Fields, reject_on, serve


def common_parts(parts: SplitResult | ParseResult) -> Fields:
    # The authority is only examined when these are read.
    with reject_on(ValueError):
        host, port = parts.hostname, parts.port
    if "[" in parts.netloc.rpartition("@")[2]:
        host = f"[{host or ''}]"
    return {
        "scheme": parts.scheme or None,
        "host": host,
        "port": None if port is None else str(port),
        "path": parts.path,
        "query": parts.query,
        "fragment": parts.fragment,
    }


def parse(request: Fields) -> Fields:
    with reject_on(ValueError):
        parts = urlsplit(request["uri"])
    userinfo = parts.username if parts.password is None else f"{parts.username}:{parts.password}"
    return {**common_parts(parts), "userinfo": userinfo}


def parse_legacy(request: Fields) -> Fields:
    with reject_on(ValueError):
        parts = urlparse(request["uri"])
    return {**common_parts(parts), "user": parts.username, "password": parts.password, "params": parts.params}


def resolve(request: Fields) -> Fields:
    with reject_on(ValueError):
        return {"uri": urljoin(request["base"], request["uri"])}


serve(
    {
        "uri.parse": parse,
        "uri.resolve": resolve,
        "uri.encode": lambda request: {"text": quote(request["text"], safe="")},
        "uri.decode": lambda request: {"bytes": list(unquote_to_bytes(request["text"]))},
        "legacy.parse": parse_legacy,
    },
    name="python",
    version=platform.python_version(),
    nonValidating=True,
    emptyIsAbsent={
        "uri.parse": ["host", "port", "query", "fragment"],
        "legacy.parse": ["host", "port", "params", "query", "fragment"],
    },
)
