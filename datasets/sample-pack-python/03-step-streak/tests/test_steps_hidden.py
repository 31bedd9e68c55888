from steps import longest_streak


def test_no_days_make_no_streak():
    assert longest_streak([], 5000) == 0


def test_days_below_the_goal_do_not_count():
    assert longest_streak([4999, 10], 5000) == 0


def test_exactly_the_goal_counts():
    assert longest_streak([5000], 5000) == 1


def test_a_missed_day_ends_a_streak():
    assert longest_streak([6, 7, 1, 8, 9], 5) == 2


def test_the_longest_streak_can_be_the_first():
    assert longest_streak([6, 7, 8, 1, 9], 5) == 3


def test_the_longest_streak_can_be_the_last():
    assert longest_streak([6, 1, 7, 8, 9], 5) == 3
