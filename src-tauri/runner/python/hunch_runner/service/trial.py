"""The Api without Hunch around it: `python -m hunch_runner.service.trial FILE.py [OTHER.py …]`."""

import json
import sys
import tokenize
from pathlib import Path

from hunch_runner.common.frames import Json
from hunch_runner.service.compiling import describe


def unit_of(texts: dict[str, str], target: str | None = None) -> Json:
    """From text by path. Each module is named just as its path says."""
    sources = []
    for path, text in texts.items():
        package, _, name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".").rpartition(".")
        sources.append({"path": path, "text": text, "package": package, "types": [name.replace(" ", "_")]})
    return {"target": target or sources[0]["path"], "sources": sources}


def api_of(texts: dict[str, str], target: str | None = None) -> Json:
    answer = describe({"unit": unit_of(texts, target)}, print)
    for problem in answer["problems"]:
        raise SyntaxError(f"{problem['file']}, line {problem['line']}: {problem['message']}")
    api: Json = answer["described"]["api"]
    return api


if __name__ == "__main__":
    given = {}
    for argument in sys.argv[1:]:
        with tokenize.open(argument) as file:
            given[Path(argument).name] = file.read()
    print(json.dumps(api_of(given), indent=1))
