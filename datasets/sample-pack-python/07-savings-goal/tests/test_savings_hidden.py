import contextlib
import io
import runpy

import pytest


@pytest.fixture
def run(monkeypatch, capsys):
    def typing(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with contextlib.suppress(SystemExit):
            runpy.run_module("savings", run_name="__main__")
        return capsys.readouterr().out

    return typing


def test_a_part_of_a_week_counts_as_a_week(run):
    assert "Weeks: 3\n" in run(25, 10)


def test_exactly_the_price_is_enough(run):
    assert "Weeks: 5\n" in run(100, 20)


def test_what_is_left_over_is_shown(run):
    assert "Left over: 5\n" in run(25, 10)


def test_something_free_takes_no_weeks(run):
    assert "Weeks: 0\n" in run(0, 10)


def test_saving_nothing_never_gets_there(run):
    assert "You will never get there" in run(30, 0)
