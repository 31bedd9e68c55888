import pytest

from tank import Tank


def test_filling_raises_the_level():
    tank = Tank(50)
    assert tank.fill(20) == 0
    assert tank.level == 20


def test_what_does_not_fit_overflows():
    tank = Tank(50)
    tank.fill(40)
    assert tank.fill(25) == 15
    assert tank.level == 50


def test_the_last_drop_can_be_drawn():
    tank = Tank(50)
    tank.fill(30)
    assert tank.draw(30) is True
    assert tank.level == 0


def test_drawing_too_much_takes_nothing():
    tank = Tank(50)
    tank.fill(30)
    assert tank.draw(31) is False
    assert tank.level == 30


def test_a_negative_fill_is_refused():
    with pytest.raises(ValueError):
        Tank(50).fill(-1)


def test_a_negative_draw_is_refused():
    with pytest.raises(ValueError):
        Tank(50).draw(-1)
