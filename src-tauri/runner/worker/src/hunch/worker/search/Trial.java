package hunch.worker.search;

import hunch.worker.Piece;
import hunch.worker.TrialHost;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What happened when a script was run. */
final class Trial {
  /** With exactly the lines that were read. */
  Script script;

  TrialHost.Ending ending;

  /** The step that was running at the end. */
  int step;

  /** For each step that began. */
  final List<BitSet> goals = new ArrayList<>();

  BitSet lines;
  List<Trace.Comparison> comparisons = List.of();

  /** Of the last step. */
  Value result;

  final Map<Integer, Value> argumentsAfter = new HashMap<>();
  final List<Piece> transcript = new ArrayList<>();

  private Printed printed;

  boolean reachedLastStep() {
    return !ending.stopped() && step == script.steps().size() - 1;
  }

  boolean returned() {
    return reachedLastStep() && ending.thrown() == null;
  }

  BitSet focusGoals() {
    return script.focus() < goals.size() ? goals.get(script.focus()) : new BitSet();
  }

  Printed printed() {
    if (printed == null) {
      printed = new Printed(transcript);
    }
    return printed;
  }

  /** Every goal of every step, each named with its member. */
  Set<String> behaviour(Goals names) {
    Set<String> behaviour = new TreeSet<>();
    for (int i = 0; i < goals.size(); i++) {
      Member member = script.action(i).member();
      if (member != null) {
        goals.get(i).stream().forEach(goal -> behaviour.add(nameOf(member, names.get(goal))));
      }
    }
    return behaviour;
  }

  static String nameOf(Member member, Goals.Goal goal) {
    return member.key() + " " + goal.name();
  }
}
