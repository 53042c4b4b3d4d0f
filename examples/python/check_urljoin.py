"""Judge urllib.parse.urljoin by the vectors. Usage: python3 check_urljoin.py VECTORS"""

import json
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urljoin


def answer(request: dict[str, str]) -> dict[str, Any]:
    try:
        return {"output": {"uri": urljoin(request["base"], request["uri"])}}
    except ValueError:
        return {"rejected": True}


passed = failed = 0
for path in sorted(Path(sys.argv[1]).glob("*/*.json")):
    # Only these files hold strings with lone surrogates, which are written {"utf16": [...]}.
    if path.name.endswith(".utf16.json"):
        continue
    for case in json.loads(path.read_bytes())["cases"]:
        if case["op"] != "uri.resolve" or "optional" in case["tags"]:
            continue
        # uri.resolve has one output, so whole answers can be compared.
        got = answer(case["input"])
        if got in [case["expect"], *case.get("alsoAccept", [])]:
            passed += 1
        else:
            failed += 1
            print(case["id"], json.dumps(case["input"]), "gives", json.dumps(got))

print(f"{passed} passed, {failed} failed")
sys.exit(0 if passed and not failed else 1)
