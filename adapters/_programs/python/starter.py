"""A urlspec adapter. Replace urllib.parse with your parser, and add the operations that it has."""

from urllib.parse import urljoin, urlsplit

from protocol import Fields, reject_on, serve


def parse(request: Fields) -> Fields:
    # Only the parser's own error is a rejection. Raise protocol.Unsupported to leave a case unjudged.
    with reject_on(ValueError):
        parts = urlsplit(request["uri"])
    return {
        "scheme": parts.scheme,
        "path": parts.path,
        "query": parts.query,
        "fragment": parts.fragment,
    }


def resolve(request: Fields) -> Fields:
    with reject_on(ValueError):
        return {"uri": urljoin(request["base"], request["uri"])}


serve(
    {"uri.parse": parse, "uri.resolve": resolve},
    name="my-parser",
    version="0.1.0",
    # The outputs that the parser can show, where not all.
    fields={"uri.parse": ["scheme", "path", "query", "fragment"]},
    # The outputs for which it cannot tell "" from null.
    emptyIsAbsent={"uri.parse": ["scheme", "query", "fragment"]},
)
