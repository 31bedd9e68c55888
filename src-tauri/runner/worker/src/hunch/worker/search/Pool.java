package hunch.worker.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The few candidates of one target that are worth trying against the planted bugs. */
final class Pool {
  private static final int FOR_EACH_GOAL = 5;

  final List<Candidate> candidates = new ArrayList<>();

  private final Search search;

  Pool(Search search) {
    this.search = search;
    Goals goals = search.lab.goals;
    List<Candidate> found = new ArrayList<>(search.explore());
    found.sort(
        Comparator.comparingDouble(each -> each.cost + each.trial.focusGoals().cardinality()));
    Map<List<Object>, Integer> taken = new HashMap<>();
    for (Candidate candidate : found) {
      BitSet did = candidate.trial.focusGoals();
      boolean isEdge = did.stream().anyMatch(goal -> goals.get(goal).kind().isEdge());
      boolean wanted = false;
      for (int goal = did.nextSetBit(0); goal >= 0; goal = did.nextSetBit(goal + 1)) {
        wanted |= taken.merge(List.of(goal, isEdge), 1, Integer::sum) <= FOR_EACH_GOAL;
      }
      if (wanted) {
        candidates.add(candidate);
      }
    }
  }

  /** Looks for candidates that catch these bugs, until so many in a row have caught no more. */
  void strengthen(BitSet bugs, int patience) {
    BitSet missed = Bits.where(bugs, bug -> catcherOf(bug) == null);
    List<Candidate> models = modelsFor(missed);
    for (int idle = 0; idle < patience && !models.isEmpty() && search.canGoOn(); idle++) {
      Candidate candidate = search.vary(models);
      if (candidate == null) {
        continue;
      }
      BitSet left = Bits.where(missed, bug -> checkThatCatches(candidate, bug) == null);
      if (!left.equals(missed)) {
        candidates.add(candidate);
        missed = left;
        models = modelsFor(missed);
        idle = 0;
      } else if (idle % 8 == 0 && missed.stream().anyMatch(candidate::reaches)) {
        // Some bugs show only several changes away from any plain script.
        models.add(candidate);
      }
    }
  }

  /** Null if no candidate catches it. */
  Shrinker.Choice catcherOf(int bug) {
    for (Candidate candidate : candidates) {
      Check check = checkThatCatches(candidate, bug);
      if (check != null) {
        return new Shrinker.Choice(candidate, check);
      }
    }
    return null;
  }

  private List<Candidate> modelsFor(BitSet bugs) {
    return new ArrayList<>(
        candidates.stream().filter(each -> bugs.stream().anyMatch(each::reaches)).toList());
  }

  private static Check checkThatCatches(Candidate candidate, int bug) {
    if (candidate.reaches(bug)) {
      for (Check check : candidate.checks()) {
        if (candidate.catches(check, bug)) {
          return check;
        }
      }
    }
    return null;
  }
}
