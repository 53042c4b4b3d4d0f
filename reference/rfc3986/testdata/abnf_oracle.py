"""Splits each JSON string on stdin with the ABNF engine `abnf`, as a URI and as an IRI reference."""

import json
import sys

from abnf import LiteralNode, Node, ParseError, Rule
from abnf.grammars import rfc3986, rfc3987

COMPONENTS = {"scheme", "authority", "userinfo", "host", "port", "query", "fragment"}


def collect(node: Node | LiteralNode, found: dict[str, str]) -> dict[str, str]:
    name = node.name.removeprefix("i")  # RFC 3987 puts an "i" before the rules that it changes.
    if name in COMPONENTS:
        found[name] = node.value
    elif name.startswith("path-"):
        found["path"] = node.value
    for child in node.children:
        collect(child, found)
    return found


def split(rule: Rule, text: str) -> dict[str, str] | None:
    try:
        return collect(rule.parse_all(text), {"path": ""})
    except ParseError:
        return None


for line in sys.stdin:
    rules = [rfc3986.Rule("URI-reference"), rfc3987.Rule("IRI-reference")]
    print(json.dumps({rule.name: split(rule, json.loads(line)) for rule in rules}))
