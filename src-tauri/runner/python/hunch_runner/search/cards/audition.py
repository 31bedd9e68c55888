"""Where the source leaves the kind of a parameter in doubt, running the code decides."""

from collections.abc import Callable

from hunch_runner.search.api import Member, Target
from hunch_runner.search.cards.fairness import is_misfit
from hunch_runner.search.trials.lab import Lab
from hunch_runner.search.trials.trial import Trial

_TRIALS = 10
_GOOD_ENOUGH = 7


def audition(lab: Lab, target: Target, attempt: Callable[[], Trial]) -> None:
    """Changes the chosen shapes only if the likeliest do not fit, and others fit better."""

    def fits() -> int:
        return sum(not is_misfit(attempt()) for _ in range(_TRIALS))

    makers = [] if target.member.is_static else lab.api.constructors_of(target.member.owner)
    members = [member for member in dict.fromkeys([target.member, *makers]) if member.params]
    best = fits() if members else _TRIALS
    for member in members:
        chosen = lab.shapes.of(member)
        for places, kind, rank in _changes(lab, member):
            if best >= _GOOD_ENOUGH:
                return
            before = list(chosen)
            for at in places:
                options = lab.shapes.options(member)[at]
                chosen[at] = next((it for it in options if it.kind == kind), chosen[at]) if kind else options[rank]
            if chosen != before and (score := fits()) > best + 2:
                best = score
            else:
                chosen[:] = before


def _changes(lab: Lab, member: Member) -> list[tuple[range, str, int]]:
    """One parameter to another of its options, or all at once to one kind, since `a + b` needs both to change."""
    options = lab.shapes.options(member)
    singly = [(range(at, at + 1), "", rank) for at, each in enumerate(options) for rank in range(1, len(each))]
    return singly + [(range(len(options)), kind, 0) for kind in ("number", "text", "list")]
