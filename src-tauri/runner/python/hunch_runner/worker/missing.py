"""An import that failed for want of a package says nothing about the student's code."""

import os
import re
import sys
from traceback import walk_tb

from hunch_runner.common.frames import Json
from hunch_runner.worker.blame import place_of
from hunch_runner.worker.places import beneath
from hunch_runner.worker.program import HELPER, Program
from hunch_runner.worker.thrown import calls_of

_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
_COMPILED = re.compile(r"\.cp(?:ython-)?3(\d+)[-a-z].*\.(?:so|pyd)$")


def stop_for(error: BaseException | None, program: Program) -> Json | None:
    detail = _explained(error, program) if isinstance(error, ImportError) else None
    return {"reason": "data", "detail": detail, **place_of(calls_of(error, program))} if error and detail else None


def _explained(error: ImportError, program: Program) -> str | None:
    wanted = (error.name or "").partition(".")[0]
    files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
    for library in program.libraries:
        entered = (inside.partition("/")[0] for file in reversed(files) if (inside := beneath(file, library)))
        for package in dict.fromkeys([*entered, wanted]):
            if package and (version := _built_for(library, package)):
                return (
                    f"The package `{package}` in this project's virtual environment was built for Python {version}, "
                    f"and Hunch runs Python {_VERSION}. Make the environment again with Python {_VERSION}."
                )
    is_own = wanted in program.names or wanted == HELPER.removesuffix(".py")
    if not isinstance(error, ModuleNotFoundError) or not wanted or wanted != error.name or is_own:
        return None
    if wanted in sys.stdlib_module_names:
        return f"The code imports `{wanted.lstrip('_')}`, which Hunch's Python does not have on this computer."
    place = (
        "this project's virtual environment" if program.libraries else "a virtual environment `.venv` in this project"
    )
    return (
        f"The code imports `{wanted}`, which is neither a file of this project nor an installed package. "
        f"Check its spelling, or install it in {place}."
    )


def _built_for(library: str, package: str) -> str | None:
    """The other version of Python that its compiled parts are for."""
    try:
        files = [name for name in os.listdir(library) if name.startswith(f"{package}.")]
    except OSError:
        return None
    files += [name for _, _, names in os.walk(os.path.join(library, package)) for name in names]
    versions = {f"3.{found[1]}" for name in files if (found := _COMPILED.search(name))}
    return None if _VERSION in versions else min(versions, default=None)
