"""Tries scripts for one target, and keeps the plainest for each thing that it was seen to do."""

from random import Random

from hunch_runner.search.api import Role, Target
from hunch_runner.search.cards.audition import audition
from hunch_runner.search.cards.candidate import Candidate
from hunch_runner.search.cards.fairness import could_be_a_card
from hunch_runner.search.scripts.author import Author
from hunch_runner.search.scripts.inventor import Inventor
from hunch_runner.search.scripts.mutator import Gap, Mutator
from hunch_runner.search.scripts.script import Script
from hunch_runner.search.scripts.typist import Typist
from hunch_runner.search.trials.goals import NONE
from hunch_runner.search.trials.lab import Lab
from hunch_runner.search.trials.trial import Trial

_FIRST_TRIALS = 40
_PATIENCE_WHEN_COMPLETE = 80
_PATIENCE = 600
_MOST_TRIALS = 4000
_MOST_BEHAVIOURS = 400
_MOST_RUNAWAYS = 100
_USUAL_STEPS = 3000
_STEPS_FOR_HEAVY_CODE = 300_000


class Search:
    def __init__(self, lab: Lab, target: Target, seed: int, most_effort: int) -> None:
        self.lab = lab
        self.target = target
        self._most_effort = most_effort
        self.saw_variation = False
        self.saw_no_end = False
        self.runaways: list[Trial] = []
        self._inventor = Inventor(lab.api, lab.shapes, Random(f"{seed} {target.member.name}"), lab.data_files)
        near = lab.constants.within(None if target.role == Role.PROGRAM else target.member.lines)
        self._inventor.learn(near * 3 + lab.constants.within(None))
        self._author = Author(target, self._inventor)
        self._mutator = Mutator(self._author, self._inventor)
        self._typist = Typist(target, self._inventor)
        self._plainest: dict[object, Candidate] = {}
        self._nearest: dict[int, tuple[Trial, Gap | None]] = {}
        self._parents: list[Trial] = []
        self._tried: set[Script] = set()
        self._seen: set[int] = set()
        self._scenes: set[int] = set()
        self._covered: set[int] = set()
        self._steps = _USUAL_STEPS

    def can_go_on(self) -> bool:
        return self.lab.bench.effort < self._most_effort and self.lab.has_time()

    def explore(self) -> list[Candidate]:
        """The plainest script for each behaviour, and for each goal."""
        inventor, idle = self._inventor, 0
        audition(self.lab, self.target, lambda: self.lab.original.run(self._author.write(), self._steps, self._typist))
        open_sites: list[int] = []
        for trials in range(_MOST_TRIALS):
            if trials == _FIRST_TRIALS and not self._covered and self.saw_no_end:
                self._steps = _STEPS_FOR_HEAVY_CODE
                self._tried.clear()
            is_spent = not (self.can_go_on() or trials < _FIRST_TRIALS and self.lab.has_time())
            if is_spent or idle > (_PATIENCE if open_sites else _PATIENCE_WHEN_COMPLETE):
                break
            known = len(self._seen) + len(self._covered)
            if trials < _FIRST_TRIALS or not self._parents or inventor.chance(0.15):
                self._attempt(self._author.write())
            elif open_sites and inventor.chance(0.5):
                trial, gap = self._nearest[inventor.any(open_sites)]
                self._attempt(
                    self._mutator.steer(trial.script, gap) if gap and inventor.chance(0.6) else self._vary(trial)
                )
            else:
                self._attempt(self._vary(inventor.any(self._parents)))
            idle += 1
            if len(self._seen) + len(self._covered) > known:
                idle, open_sites = 0, list(filter(self._is_open, self._nearest))
        return list(dict.fromkeys(self._plainest.values()))

    def vary(self, models: list[Candidate]) -> Candidate | None:
        is_new = self._inventor.chance(0.15)
        return self._attempt(self._author.write() if is_new else self._vary(self._inventor.any(models).trial))

    def examine(self, script: Script) -> Candidate | None:
        """Runs exactly this script."""
        return self._judge(self.lab.original.run(script, self._steps))

    def _vary(self, trial: Trial) -> Script:
        return self._mutator.mutate(trial.script, trial.gaps)

    def _is_open(self, at: int) -> bool:
        site = self.lab.goals.sites[at]
        return not self._covered.issuperset({site.true, site.false, site.boundary} - {NONE})

    def _attempt(self, script: Script) -> Candidate | None:
        if script in self._tried and not (script.typed == () and self._typist.has_typed):
            return None
        trial = self.lab.original.run(script, self._steps, self._typist)
        self._tried.add(trial.script)
        self.saw_no_end |= trial.ran_on and not trial.ran_out
        self.saw_variation |= trial.varied
        if (trial.is_in_a_while or isinstance(trial.thrown, RecursionError)) and len(self.runaways) < _MOST_RUNAWAYS:
            self.runaways.append(trial)
        if trial.thrown and trial.step == script.focus:
            trial.script = trial.script.until_focus()
        candidate = self._judge(trial)
        if not trial.is_stopped:
            self._learn(trial, candidate)
        return candidate

    def _learn(self, trial: Trial, candidate: Candidate | None) -> None:
        for at, (distance, _, _) in trial.sides.items():
            best = self._nearest.get(at)
            least = best[0].sides[at][0] if best else 0
            # Ties go to the newer one, so that the search can drift across a plateau.
            if (not least or distance <= least and candidate) and self._is_open(at):
                self._nearest[at] = (trial, trial.gap_at(at))
        goals = trial.focus_goals
        is_new = not goals <= self._seen
        self._seen |= goals
        # What the earlier steps have newly done may be what the focus needs.
        scene = set().union(*trial.goals[: trial.script.focus])
        is_new |= not scene <= self._scenes
        self._scenes |= scene
        if candidate:
            self._typist.note_ending(trial.script)
            self._covered |= goals
            behaviour = (goals, trial.script.steps[-1].member)
            has_room = behaviour in self._plainest or len(self._plainest) < _MOST_BEHAVIOURS
            for key in [*sorted(goals), behaviour] if has_room else sorted(goals):
                if key not in self._plainest or candidate.cost < self._plainest[key].cost:
                    self._plainest[key] = candidate
                    is_new = True
        if is_new:
            self._parents.append(trial)

    def _judge(self, trial: Trial) -> Candidate | None:
        return Candidate(trial, self.lab) if could_be_a_card(trial, self.target, self.lab) else None
