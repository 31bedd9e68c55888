"""Runs this project's tests with plain pytest: python .hunch-export/run_tests.py

Exercises that share a name, or that each have data files of their own, need a start of pytest each.
"""

import json
import subprocess
import sys
from pathlib import Path

# Pytest is imported before the project is on the path, where a file may have the name of a standard module.
START = (
    "import sys; sys.path[:] = filter(None, sys.path); import json, pytest; "
    "sys.path[:0] = json.loads(sys.argv.pop(1)); sys.exit(pytest.main())"
)


def main() -> int:
    tools = Path(__file__).resolve().parent
    root = tools.parent
    failures = 0
    for run in json.loads((tools / "runs.json").read_text(encoding="utf-8")):
        path = json.dumps([str(root / folder) for folder in run["path"]])
        options = ["-p", "no:cacheprovider", *(["--doctest-modules"] if run["has_doctests"] else []), *sys.argv[1:]]
        tests = [str(root / file) for file in run["tests"]]
        command = [sys.executable, "-B", "-c", START, path, *options, *tests]
        failures += subprocess.call(command, cwd=root / run["folder"]) != 0
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
