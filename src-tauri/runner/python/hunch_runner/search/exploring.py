"""The worker's `explore`: finds cards, or for each bug a Case that tells it from the original."""

from hunch_runner.common.frames import Json, Send
from hunch_runner.search.cards.dealer import Dealer
from hunch_runner.search.cards.deck import Deck
from hunch_runner.search.cards.pool import Pool
from hunch_runner.search.cards.runaways import deal_runaways
from hunch_runner.search.cards.search import Search
from hunch_runner.search.hunting import SPARE_STEPS
from hunch_runner.search.trials.bench import Bench
from hunch_runner.search.trials.lab import Lab

_SPARE_STEPS_FOR_CARDS = 1000
_PATIENCE_FOR_WITNESSES = 300
# In steps, so that a slow computer finds the same cards as a fast one.
_EFFORT_FOR_A_FILE = 30_000_000
_EFFORT_FOR_A_MEMBER = 8_000_000


def explore(request: Json, send: Send) -> Json:
    bench, witnesses = Bench(request), request["witnesses"]
    # With the hunt's spare steps, a slow bug is not taken for an endless one.
    lab = Lab(bench, request, SPARE_STEPS if witnesses else _SPARE_STEPS_FOR_CARDS)
    targets = lab.targets()
    deck = Deck(lab, targets)
    done: Json = {"members": len(targets), "varying": [], "endless": [], "cutShort": True}

    def search_all() -> None:
        for at, target in enumerate(targets):
            if witnesses and not deck.uncaught:
                break
            # Most members need little, so each may take more than an even share, but never all.
            share = (_EFFORT_FOR_A_FILE - bench.effort) * 2 // (len(targets) - at + 2)
            search = Search(lab, target, request["seed"], bench.effort + min(share, _EFFORT_FOR_A_MEMBER))
            if witnesses:
                _find_witnesses(search, deck, send)
            elif cards := Dealer(search, deck).deal() + deal_runaways(search, deck):
                send({"cards": cards})
            elif search.saw_variation or search.saw_no_end:
                done["varying" if search.saw_variation else "endless"].append(target.member.name)
            if not lab.has_time():
                return
        done["cutShort"] = False

    bench.work(search_all)
    return {**done, "openLines": deck.open_lines()}


def _find_witnesses(search: Search, deck: Deck, send: Send) -> None:
    pool = Pool(search)
    pool.strengthen(deck.uncaught, _PATIENCE_FOR_WITNESSES)
    for bug in sorted(deck.uncaught):
        if search.lab.has_time() and (choice := pool.catcher_of(bug)) and choice.repeats(search.lab):
            deck.uncaught.remove(bug)
            send({"witness": {"bug": search.lab.bugs[bug]["id"], "case": choice.case()}})
