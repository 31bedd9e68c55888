"""Which trials say something about the code, and not just about a silly input."""

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Role, Target
from hunch_runner.search.scripts.script import Group
from hunch_runner.search.trials.lab import Lab
from hunch_runner.search.trials.trial import Trial


def could_be_a_card(trial: Trial, target: Target, lab: Lab) -> bool:
    reads_to_end = target.role == Role.PROGRAM and (target.owner.program or {}).get("readsToEnd")
    return (
        trial.reached_last_step
        and not trial.varied
        and (trial.thrown is None or trial.script.ends_at_focus and _is_telling(trial, lab))
        and (not trial.ran_out or bool(reads_to_end) and trial.thrown is None)
        and (target.role == Role.PROGRAM or not trial.lines.isdisjoint(target.member.lines))
    )


def is_misfit(trial: Trial) -> bool:
    """Whether it failed as code does when it is given the wrong kind of value."""
    thrown, values = trial.thrown, list(trial.script.values()) if trial.thrown else []
    if type(thrown) is KeyError and any(isinstance(it, Group) and it.kind == "dict" and it.items for it in values):
        # A made-up record lacked a field.
        is_of_kind = not any(key in values for key in thrown.args)
    else:
        is_of_kind = (
            isinstance(thrown, TypeError | AttributeError) or type(thrown) is ValueError and "unpack" in str(thrown)
        )
    return is_of_kind and not trial.was_raised


def _is_telling(trial: Trial, lab: Lab) -> bool:
    script = trial.script
    if isinstance(trial.thrown, RecursionError | MemoryError | ImportError) or not trial.line_of_throw:
        return False
    if type(trial.thrown) is NameError:
        # Only the script may give that name its value, and a test of a function does not run the script.
        return lab.is_plain or any(step.member and step.member.use == "run" for step in script.steps)
    if not is_misfit(trial):
        return True
    are_known = all(_is_known(param["type"]) for member in script.members() for param in member.params)
    return are_known and not any(value is None or isinstance(value, float) for value in script.values())


def _is_known(declared: Json) -> bool:
    return declared["kind"] != "any" and all(_is_known(declared[it]) for it in ("of", "key", "value") if it in declared)
