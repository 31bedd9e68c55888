import pytest

from fines import fine


def test_a_book_on_time_costs_nothing():
    assert fine(0) == 0


def test_the_seventh_day_is_still_cheap():
    assert fine(7) == pytest.approx(1.4)


def test_the_eighth_day_costs_more():
    assert fine(8) == pytest.approx(1.9)


def test_a_fine_just_under_the_limit_is_kept():
    assert fine(24) == pytest.approx(9.9)


def test_a_fine_stops_at_ten():
    assert fine(25) == pytest.approx(10)


def test_negative_days_are_refused():
    with pytest.raises(ValueError):
        fine(-1)
