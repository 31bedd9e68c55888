from minibuses import buses_needed


def test_nobody_needs_no_bus():
    assert buses_needed(0) == 0


def test_a_negative_count_needs_no_bus():
    assert buses_needed(-40) == 0


def test_one_person_needs_a_bus():
    assert buses_needed(1) == 1


def test_sixteen_people_fill_exactly_one_bus():
    assert buses_needed(16) == 1


def test_a_seventeenth_person_needs_a_second_bus():
    assert buses_needed(17) == 2


def test_smaller_buses_can_be_asked_for():
    assert buses_needed(25, seats=6) == 5
