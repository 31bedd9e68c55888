"""The service's table of ops."""

import sys

from hunch_runner.common.frames import Op, serve
from hunch_runner.search.bugs.planting import mutate
from hunch_runner.service import compiling
from hunch_runner.service.editor import completions, definitions, renaming, review
from hunch_runner.service.parsing import MOST_LEVELS

OPS: dict[str, Op] = {
    "describe": compiling.describe,
    "check": compiling.check,
    "mutate": mutate,
    "review": review.review,
    "complete": completions.complete,
    "define": definitions.define,
    "rename": renaming.rename,
}


def main() -> None:
    # Following a call goes on from the depth of its caller.
    sys.setrecursionlimit(MOST_LEVELS * 40)
    serve(OPS)
