package hunch.worker.search;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A trial that could become a card, and the planted bugs that each of its checks would catch. */
final class Candidate {
  private static final long TIMES_THE_USUAL_STEPS = 20;
  private static final int REPEATS = 10;

  final Trial trial;
  final double cost;

  private final Lab lab;
  private final BitSet tried = new BitSet();
  private final Map<Check, BitSet> caught = new HashMap<>();
  private List<Check> checks;
  private Trial withoutFocus;
  private Set<String> behaviour;

  Candidate(Trial trial, Lab lab) {
    this.trial = trial;
    this.lab = lab;
    cost = Plainness.of(trial.script);
  }

  Candidate plainer(Candidate other) {
    return other.cost < cost ? other : this;
  }

  List<Check> checks() {
    if (checks == null) {
      checks = Check.allOf(trial, lab.api);
      checks.forEach(check -> caught.put(check, new BitSet()));
    }
    return checks;
  }

  Set<String> behaviour() {
    if (behaviour == null) {
      behaviour = trial.behaviour(lab.goals);
    }
    return behaviour;
  }

  boolean reaches(int bug) {
    return lab.bugs.get(bug).isReached(trial.lines::get);
  }

  boolean catches(Check check, int bug) {
    if (reaches(bug) && !tried.get(bug)) {
      tried.set(bug);
      long steps = lab.spareSteps + TIMES_THE_USUAL_STEPS * trial.ending.steps();
      Trial bugged = lab.with(bug).run(trial.script, steps);
      boolean printsTheSame = bugged.returned() && bugged.transcript.equals(trial.transcript);
      for (Check each : checks()) {
        boolean holds = each instanceof Check.Prints && printsTheSame || each.holds(bugged);
        caught.get(each).set(bug, !holds);
      }
    }
    return caught.get(check).get(bug);
  }

  BitSet catches(Check check, BitSet bugs) {
    return Bits.where(bugs, bug -> catches(check, bug));
  }

  /** Whether the check would hold even if the focus did nothing, which makes a dull card. */
  boolean isIdle(Check check) {
    Script script = trial.script;
    if (script.endsAtFocus()) {
      return check instanceof Check.Gives gives
          && gives.argument() >= 0
          && gives.value().equals(script.last().inputs().get(gives.argument()));
    }
    if (withoutFocus == null) {
      Script skipping = script.withStep(script.focus(), script.action(script.focus()), 0);
      withoutFocus = lab.original.run(skipping, lab.spareSteps + trial.ending.steps());
    }
    return check.holds(withoutFocus);
  }

  /** Whether the check still holds with newly loaded classes and other identity hash codes. */
  boolean repeats(Check check) {
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      Copy copy = lab.spares().get(repeat % lab.spares().size());
      Trial again = copy.run(trial.script, lab.spareSteps + 2 * trial.ending.steps());
      if (again.ending.varied() || !check.holds(again)) {
        return false;
      }
    }
    return true;
  }

  /** As a Case in the protocol's form. */
  Map<String, Object> toCase(Check check) {
    Script script = trial.script;
    if (script.last().main() != null) {
      script = script.withInputs(script.focus(), asTyped(script.last().inputs()));
    }
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("typed", asTyped(script.typed()));
    json.put("steps", script.steps());
    json.put("expect", check.expectation());
    return json;
  }

  /** A reading puts text in quotes, and numbers not. */
  private static List<Value> asTyped(List<Value> lines) {
    return lines.stream()
        .map(line -> Value.isNumeral(line.text()) ? Value.scalar("number", line.text()) : line)
        .toList();
  }
}
