from votes import tally, winner


def test_no_votes_give_an_empty_tally():
    assert tally([]) == {}


def test_each_name_is_counted():
    assert tally(["park", "pool", "park"]) == {"park": 2, "pool": 1}


def test_capitals_do_not_count():
    assert tally(["Park", "PARK"]) == {"park": 2}


def test_the_most_votes_win():
    assert winner(["pool", "park", "park"]) == "park"


def test_a_tie_has_no_winner():
    assert winner(["pool", "park", "park", "pool", "farm"]) is None


def test_no_votes_have_no_winner():
    assert winner([]) is None
