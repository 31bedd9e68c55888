from textwrap import dedent

import pytest
from driving import code_of

from hunch_runner.search.bugs.planting import plant
from hunch_runner.service.compiling import describe
from hunch_runner.service.trial import unit_of


def request_for(source, planted=False):
    files = {"m.py": dedent(source)}
    bugs = plant("m.py", files["m.py"])["bugs"] if planted else []
    described = describe({"unit": unit_of(files)}, print)["described"]
    return {"code": code_of(files), "bugs": bugs, "budgetMs": 60_000, **described}


def explore(worker, source, planted=False):
    events, done = worker.ask("explore", **request_for(source, planted), witnesses=False, seed=1)
    return [card for event in events for card in event["cards"]], done


def results(cards):
    checks = [card["case"]["expect"]["check"] for card in cards]
    return {it.get("exception") or (it.get("value") or it.get("text") or {}).get("text") for it in checks}


def test_each_path_and_boundary_has_a_card_and_the_same_every_time(worker):
    source = """
        def letter(mark):
            if mark >= 90:
                return "A"
            return "B" if 700 < mark * 10 else "F"
    """
    cards, done = explore(worker, source, planted=True)
    assert (results(cards), done["openLines"], done["cutShort"]) == ({"A", "B", "F"}, [], False)
    edges = {card["case"]["steps"][0]["action"]["args"][0]["text"] for card in cards if card["kind"] == "BOUNDARY"}
    assert edges == {"90", "70"}
    assert explore(worker, source, planted=True)[0] == cards


@pytest.mark.parametrize(
    "body",
    [
        "any(item['price'] * item['count'] > 100 for item in x)",
        "[name for name, mark in x if name.startswith('Q') and mark > 50]",
        "sum(map(int, x.split(','))) == 17",
        "x[1][2] - x[0][0] > 5",
        "'@' in x and x[-1] == '!'",
        "x.get('tea', 0) > 40",
    ],
)
def test_a_parameter_gets_the_kind_of_value_that_the_code_works_with(worker, body):
    cards, _ = explore(worker, f"def f(x):\n    return 'yes' if {body} else 'no'\n")
    assert {"yes", "no"} <= results(cards)
    assert not {"TypeError", "AttributeError"} & results(cards)


def test_objects_are_brought_into_the_state_that_a_path_needs(worker):
    source = """
        class Full(Exception):
            pass
        class Box:
            def __init__(self):
                self.items = []
            def put(self, item):
                if len(self.items) == 4:
                    raise Full
                self.items.append(item)
    """
    assert "m.Full" in results(explore(worker, source)[0])


def test_a_menu_is_followed_and_a_function_is_called_without_its_script(worker):
    source = """
        def twice(n):
            return 2 * n
        def scaled(n):
            return n * size
        size = int(input("Size? "))
        names = []
        while (choice := input("add, find or stop? ")) != "stop":
            if choice == "add":
                names.append(input("Name? "))
            elif choice == "find" and input("Who? ") in names:
                print("Found")
    """
    cards, done = explore(worker, source)
    called = {card["case"]["steps"][0]["action"].get("method", {}).get("name") for card in cards}
    assert "Found" in results(cards)
    assert (called, done["openLines"]) == ({"twice", None}, [])


def test_code_that_varies_or_runs_away_is_told_apart(worker):
    source = """
        import random
        def roll():
            return random.randint(1, 1000)
        def colours():
            return list({"red", "green", "blue"})
        def down(n):
            while n != 0:
                n -= 1
        def grow(n):
            return 1 if n == 0 else n * grow(n - 1)
    """
    cards, done = explore(worker, source)
    runaways = {card["kind"]: card["needs"] for card in cards if card["kind"] in ("ENDLESS", "OVERFLOW")}
    assert runaways == {"ENDLESS": ["m.down never ends"], "OVERFLOW": ["m.grow throws RecursionError"]}
    assert done["varying"] == ["roll", "colours"]


def test_cases_are_followed_as_the_search_followed_them(worker):
    request = request_for("def half(n):\n    if n > 10:\n        return n // 2\n    return 10 / n\n", planted=True)
    cards = worker.ask("explore", **request, witnesses=False, seed=1)[0][0]["cards"]
    cases = [card["case"] for card in cards]
    assert worker.ask("behaviours", **request, cases=cases)[1]["behaviours"] == [card["shows"] for card in cards]
    contrasts = worker.ask("contrast", **request, cases=cases)[1]["contrasts"]
    assert {it["ending"] for it in contrasts} == {"returned", "threw"}
    shown = {request["bugs"][at]["line"] for it in contrasts if it["lines"] == [2, 3] for at in it["shows"]}
    assert shown == {2, 3}


def test_only_a_bug_that_changes_something_has_a_witness(worker):
    request = request_for("def larger(a, b):\n    return a if a > b else b\n", planted=True)
    events, _ = worker.ask("explore", **request, witnesses=True, seed=1)
    told = {event["witness"]["bug"] for event in events}
    assert [bug["change"] for bug in request["bugs"] if bug["id"] not in told] == ["`>` became `>=`"]
