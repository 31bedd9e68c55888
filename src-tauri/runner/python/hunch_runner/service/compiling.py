"""The ops that say whether code compiles, and what it offers."""

import json
from functools import lru_cache

from hunch_runner.common.frames import Json, Send
from hunch_runner.service.api import Describer
from hunch_runner.service.units import problems_of, project_of


def describe(request: Json, _send: Send) -> Json:
    """`problems`; without any, `described`: its `api` and `dialect`."""
    return description(json.dumps(request["unit"]))


@lru_cache(maxsize=8)
def description(unit: str) -> Json:
    project, problems = project_of(json.loads(unit))
    if problems:
        return {"problems": problems}
    describer = Describer(project)
    return {"problems": [], "described": {"api": describer.api(), "dialect": describer.dialect()}}


def check(request: Json, _send: Send) -> Json:
    """The `problems` of each of `sources` by itself."""
    return {"problems": [problem for it in request["sources"] for problem in problems_of(it["path"], it["text"])]}
