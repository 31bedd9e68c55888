import pytest

from user_names import user_name


def test_two_words_give_an_initial_and_a_surname():
    assert user_name("Alan Turing") == "aturing"


def test_middle_names_are_left_out():
    assert user_name("Mary Lee Woods") == "mwoods"


def test_a_long_name_is_cut_off():
    assert user_name("Katherine Johnsonian") == "kjohnson"


def test_one_word_is_used_as_it_is():
    assert user_name("Hypatia") == "hypatia"


def test_extra_spaces_do_not_matter():
    assert user_name("  Tim   Bell ") == "tbell"


def test_a_name_of_only_spaces_is_refused():
    with pytest.raises(ValueError):
        user_name("  ")
