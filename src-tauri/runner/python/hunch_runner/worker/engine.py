"""A pytest session that stays warm, since starting one takes ten times as long as running a test in it."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from os.path import isdir, join
from typing import Any, NamedTuple

import _pytest.capture
import pytest
from _pytest.config import _prepareconfig

from hunch_runner.worker import brakes, now
from hunch_runner.worker.places import FOLDER, TEMP
from hunch_runner.worker.streams import WatchedCapture
from hunch_runner.worker.witness import witness

# They write reports or files, or need a terminal.
_LEFT_OUT = """cacheprovider debugging faulthandler junitxml pastebin setuponly setupplan stepwise terminal
    threadexception unraisableexception"""
_TEMPORARY = join(TEMP, "pytest")


class Report(NamedTuple):
    """Of one phase of a test."""

    outcome: str
    error: BaseException | None
    remark: str


def install() -> None:
    vars(_pytest.capture)["CaptureIO"] = WatchedCapture
    # When `capsys` closes, it would print once more what the test did not read.
    _pytest.capture.SysCapture.writeorg = lambda *_: None  # type: ignore[method-assign]
    leave = pytest.RaisesExc.__exit__

    def noting(self: Any, kind: Any, error: Any, traceback: Any) -> bool:
        witness.round.caught = error
        return leave(self, kind, error, traceback)

    pytest.RaisesExc.__exit__ = noting  # type: ignore[method-assign]


class Engine:
    def __init__(self, settings: str | None) -> None:
        """`settings` is the project's own configuration file."""
        self._reports: list[Report] = []
        # Once a fixture has failed or been cut short, pytest's own state may be left wrong.
        self.is_sound = True
        # Given no file, pytest would look for one in every folder above.
        args = ["-c", settings or __file__, "--rootdir", FOLDER, "--basetemp", _TEMPORARY, "--noconftest"]
        args += ["--capture=no", "--assert=plain", "--disable-plugin-autoload"]
        args += [f"--override-ini={name}=" for name in ("addopts", "pythonpath", "required_plugins", "log_file")]
        self.config = _prepareconfig([*args, *(f"-pno:{name}" for name in _LEFT_OUT.split())], [self])
        vars(self.config.option).update(usepdb=False, trace=False, assertmode="rewrite", verbose=0, tbstyle="no")
        self.session = pytest.Session.from_config(self.config)
        self.config._do_configure()
        self.config.hook.pytest_sessionstart(session=self.session)
        # It would look at the disk for each node.
        vars(self.session)["gethookproxy"] = lambda _: self.config.hook

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Forgets the fixtures that are defined meanwhile."""
        fixtures = self.session._fixturemanager
        definitions = {name: list(each) for name, each in fixtures._arg2fixturedefs.items()}
        automatic = {node: list(names) for node, names in fixtures._node_autousenames.items()}
        try:
            yield
        finally:
            fixtures._arg2fixturedefs.clear()
            fixtures._arg2fixturedefs.update(definitions)
            fixtures._node_autousenames.clear()
            fixtures._node_autousenames.update(automatic)

    def run(self, item: pytest.Item, following: Any) -> list[Report]:
        """`following` is the next node to run, whose fixtures are kept."""
        self._reports = []
        factory = vars(self.config)["_tmp_path_factory"]
        if factory._basetemp and not isdir(_TEMPORARY):
            factory._basetemp = None
        # Describing a failure in pytest's way reads and parses every file on the stack.
        vars(item).update(repr_failure=lambda *_, **__: "", _repr_failure_py=lambda *_, **__: "")
        # Finding its place would have its file written to the scratch folder.
        vars(item)["location"] = (item.path.name, 0, item.name)
        self.tear_down(item)
        with self._doubted_on_failure():
            self.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
        return self._reports

    def tear_down(self, following: Any) -> None:
        with self._doubted_on_failure():
            self.session._setupstate.teardown_exact(following)

    @contextmanager
    def _doubted_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.is_sound = False
            raise

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        if now.run and now.run.ending.is_set():
            # The stopped code has unwound, and fixtures may now tidy up for the tests that follow.
            brakes.release()
        if call.excinfo and call.when != "call" and not call.excinfo.errisinstance(pytest.skip.Exception):
            self.is_sound = False
        report = yield
        remark = report.longrepr[2] if isinstance(report.longrepr, tuple) else str(report.longrepr or "")
        if hasattr(report, "wasxfail"):
            remark = f"It is expected to fail. {report.wasxfail}".strip()
        self._reports.append(Report(report.outcome, call.excinfo and call.excinfo.value, remark))
        return report
