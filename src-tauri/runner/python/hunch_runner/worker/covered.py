"""Line and branch coverage. What counts as a line or a branch is coverage.py's to say."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from types import CodeType
from typing import cast
from xml.etree.ElementTree import Element, SubElement, tostring

from coverage import Coverage, CoverageData
from coverage.bytecode import TBranchTrails, always_jumps, branch_trails, bytes_to_lines
from coverage.exceptions import NotPython
from coverage.parser import PythonParser
from coverage.python import PythonFileReporter
from coverage.results import Analysis, analysis_from_file_reporter

from hunch_runner.common.frames import Json
from hunch_runner.worker.places import base, in_scratch, parent
from hunch_runner.worker.program import Program

# By path, each step from one line to another. A line that ran is a step to itself.
type Arcs = dict[str, set[tuple[int, int]]]

# The destination of a jump out of its function.
RETURNS = -1


@cache
def _defaults() -> Coverage:
    return Coverage(data_file=None, config_file=False, branch=True)


@lru_cache(maxsize=64)
def reporter(path: str, text: str) -> PythonFileReporter:
    """It reads the text, and not the disk."""
    found = PythonFileReporter(in_scratch(path), _defaults())
    found._source = text = text or "\n"
    found._parser = PythonParser(text, path, _defaults()._exclude_regex("exclude"))
    found._parser.parse_source()
    return found


def arc_of(code: CodeType, offset: int, destination: int, path: str, text: str) -> tuple[int, int] | None:
    """The step that a jump between two instructions stands for, as coverage.py's own monitor has it."""
    lines = _lines(code)
    if destination == RETURNS:
        return (lines[offset], -code.co_firstlineno) if lines.get(offset) else None
    trails, jumps = _trails(code, path, text)
    passed = {destination}
    while destination in jumps and jumps[destination] not in passed:
        passed.add(destination := jumps[destination])
    known = next((arc for arc, trail in trails.get(offset, {}).items() if arc and trail & passed), None)
    start, end = lines.get(offset), lines.get(destination)
    return known or ((start, end) if start and end and start != end else None)


_lines = lru_cache(maxsize=2048)(bytes_to_lines)


@lru_cache(maxsize=2048)
def _trails(code: CodeType, path: str, text: str) -> tuple[TBranchTrails, dict[int, int]]:
    return branch_trails(code, reporter(path, text).parser.multiline_map), always_jumps(code)


class _Data:
    """As much of `CoverageData` as an analysis reads, without its database."""

    def __init__(self, arcs: set[tuple[int, int]]) -> None:
        self._arcs = arcs

    def has_arcs(self) -> bool:
        return True

    def arcs(self, _: str) -> set[tuple[int, int]]:
        return self._arcs

    def lines(self, _: str) -> set[int]:
        return {line for arc in self._arcs for line in arc if line > 0}


def _analyses(program: Program, arcs: Arcs) -> dict[str, Analysis]:
    analyses = {}
    for path in filter(program.sources.__contains__, program.targets):
        with suppress(NotPython):
            data = cast(CoverageData, _Data(arcs.get(path, set())))
            analyses[path] = analysis_from_file_reporter(data, 0, reporter(path, program.sources[path]), path)
    return analyses


def probes_of(arcs: Arcs) -> str:
    return json.dumps({path: sorted(steps) for path, steps in arcs.items()}, separators=(",", ":")) if arcs else ""


def merged(probes: Iterable[str]) -> Arcs:
    arcs: Arcs = {}
    for each in filter(None, probes):
        for path, steps in json.loads(each).items():
            arcs.setdefault(path, set()).update((start, end) for start, end in steps)
    return arcs


def covered(program: Program, arcs: Arcs) -> Json:
    """`lines` are those of the first target."""
    analyses = list(_analyses(program, arcs).values())
    numbers = [analysis.numbers for analysis in analyses]
    lines = []
    for analysis in analyses[:1]:
        partly = analysis.missing_branch_arcs()
        for line in sorted(analysis.statements):
            status = "missed" if line in analysis.missing else "partly" if line in partly else "covered"
            lines.append({"line": line, "status": status})
    return {
        "lines": lines,
        "linesCovered": sum(each.n_executed for each in numbers),
        "linesTotal": sum(each.n_statements for each in numbers),
        "branchesCovered": sum(each.n_executed_branches for each in numbers),
        "branchesTotal": sum(each.n_branches for each in numbers),
        "probes": probes_of(arcs),
    }


def xml_of(program: Program, arcs: Arcs) -> str:
    """coverage.py's counts in JaCoCo's format, which is the one that Hunch offers for every language."""
    report, analyses = Element("report", name="Hunch"), _analyses(program, arcs)
    for folder in dict.fromkeys(map(parent, analyses)):
        package = SubElement(report, "package", name=folder)
        inside = {path: analysis for path, analysis in analyses.items() if parent(path) == folder}
        for path, analysis in inside.items():
            file, branches = SubElement(package, "sourcefile", name=base(path)), analysis.branch_stats()
            for line in sorted(analysis.statements):
                missed, (ways, taken) = int(line in analysis.missing), branches.get(line, (0, 0))
                counts = {"nr": line, "mi": missed, "ci": 1 - missed, "mb": ways - taken, "cb": taken}
                SubElement(file, "line", {name: str(count) for name, count in counts.items()})
            _count(file, [analysis])
        _count(package, inside.values())
    _count(report, analyses.values())
    return '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>' + tostring(report, "unicode")


def _count(element: Element, analyses: Iterable[Analysis]) -> None:
    numbers = [analysis.numbers for analysis in analyses]
    branches = sum(each.n_missing_branches for each in numbers), sum(each.n_executed_branches for each in numbers)
    lines = sum(each.n_missing for each in numbers), sum(each.n_executed for each in numbers)
    for kind, (missed, done) in (("BRANCH", branches), ("LINE", lines)):
        if missed + done:
            SubElement(element, "counter", type=kind, missed=str(missed), covered=str(done))
