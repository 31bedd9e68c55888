"""In a screen, ^ is a read of typed input and ~ is a line break."""

import random
import re
from pathlib import Path

import pytest
from hunch_helpers import PrintedText

# What counts as printed is the same in every language, so these are Java's own tables.
JAVA = Path(__file__).parents[2] / "worker/test/hunch/worker/PrintedTextTest.java"
LOOSE, STRICT, LABELLED = (
    [[cell.strip().strip("`") for cell in row.split("|")] for row in table.strip().splitlines()]
    for table in re.findall(r'"""(.*?)"""', JAVA.read_text(encoding="utf-8"), re.DOTALL)
)
TRACEBACK = 'Sum 9~Traceback (most recent call last):~  File "a.py", line 7, in f~    g(3)~ValueError: bad 5~Bye 4'


def screen(drawn):
    parts = drawn.replace("~", "\n").split("^")
    return PrintedText("".join(parts), [len("".join(parts[:at])) for at in range(1, len(parts))])


def kind(match):
    return match.kind.name if match else "NONE"


def test_words_and_numbers_match_as_in_java():
    rows = [row for row in LOOSE if ".java:" not in row[0]]
    assert len(rows) > 80
    assert [[drawn, wanted, kind(screen(drawn).find(wanted))] for drawn, wanted, _ in rows] == rows


def test_strict_matches_are_as_in_java():
    finders = {"findAsWritten": PrintedText.find_as_written, "findLine": PrintedText.find_line}
    found = [[how, drawn, wanted, kind(finders[how](screen(drawn), wanted))] for how, drawn, wanted, _ in STRICT]
    assert found and found == STRICT


def test_a_value_belongs_to_its_label_as_in_java():
    assert LABELLED
    for drawn, label, value, decoy in LABELLED:
        assert kind(screen(drawn).find_beside(label, value)) == "FOUND", drawn
        assert kind(screen(drawn).find_beside(label, decoy)) != "FOUND", drawn


@pytest.mark.parametrize(
    ("wanted", "outcome"),
    [("9", "FOUND"), ("4", "FOUND"), ("ValueError", "FOUND"), ("7", "IN_STACK_TRACE"), ("5", "IN_STACK_TRACE")],
)
def test_a_traceback_is_no_result(wanted, outcome):
    assert kind(screen(TRACEBACK).find(wanted)) == outcome


def test_every_line_of_a_prompt_is_a_prompt():
    printed = PrintedText("Got 5\nYou have 60\n1-10 Done", [23], [(6, 23)])
    assert [kind(printed.find(number)) for number in ("5", "60", "10")] == ["FOUND", "IN_PROMPT", "IN_PROMPT"]
    assert printed.results() == ["Got 5", "Done"]


def test_exact_output_forgives_only_prompts_and_line_ends():
    assert screen("Name?\r~^a\r~b\r~").is_exactly("a\nb")
    assert screen("Name: ^a").is_exactly("a\n")
    assert not any(screen(drawn).is_exactly("a") for drawn in ("a ~", "a~~", "~a", "A", "a~b"))


def test_any_text_finds_itself_and_no_text_breaks_the_matcher():
    dice = random.Random(7)

    def noise():
        return "".join(dice.choices("ae1 0.,-+$*\\[]&:?'\"(é😀", k=dice.randrange(9)))

    for _ in range(300):
        text = noise()
        assert kind(screen(text).find(text)) == ("FOUND" if text.strip() else "NONE"), text
        printed = screen(f"{noise()}^{noise()}~^{noise()}{text}")
        for find in (printed.find_as_written, printed.find_line, printed.find_number_beside, printed.find_about):
            match = find(text)
            assert match is None or 0 <= match.start <= match.end <= len(printed.text)
        printed.find_beside(text, noise())
