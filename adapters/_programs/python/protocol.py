"""The urlspec adapter protocol. There is nothing to edit here."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

Fields = dict[str, Any]
LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Rejected(Exception):
    """The parser refuses the input. Any other exception is a crash."""


class Unsupported(Exception):
    """The parser has no answer to such a request; the argument says why."""


@contextmanager
def reject_on(error: type[Exception]) -> Iterator[None]:
    """Reject the input if the parser, called in this block, raises its own error."""
    try:
        yield
    except error as cause:
        raise Rejected from cause


def serve(operations: Mapping[str, Callable[[Fields], Fields]], **handshake: object) -> None:
    """Complete the handshake and answer requests until stdin closes."""
    print(json.dumps({"protocol": 1, "ops": list(operations), "utf16": True, **handshake}))
    for line in _lines():
        request = json.loads(line, object_hook=_from_wire)
        reply: Fields
        try:
            if request["op"] not in operations:
                raise Unsupported("no " + request["op"])
            output = operations[request["op"]](request["input"])
            reply = {"output": {name: _to_wire(value) for name, value in output.items()}}
        except Rejected:
            reply = {"rejected": True}
        except Unsupported as reason:
            reply = {"unsupported": str(reason)}
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"], **reply}))


def _lines() -> Iterator[bytes]:
    """Yield the lines of stdin, sending the pending replies before each wait."""
    unfinished = b""
    while True:
        sys.stdout.flush()
        chunk = os.read(sys.stdin.fileno(), 1 << 16)
        if not chunk:
            return
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        yield from lines


def _from_wire(value: Fields) -> Fields | str:
    if "utf16" not in value:
        return value
    data = b"".join(unit.to_bytes(2, "big") for unit in value["utf16"])
    return data.decode("utf-16-be", "surrogatepass")


def _to_wire(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return [_to_wire(item) for item in value]
    if not isinstance(value, str) or not LONE_SURROGATE.search(value):
        return value
    data = value.encode("utf-16-be", "surrogatepass")
    return {"utf16": [data[i] << 8 | data[i + 1] for i in range(0, len(data), 2)]}
