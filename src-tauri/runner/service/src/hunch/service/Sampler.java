package hunch.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws mutants evenly: from the least drawn member, then of the least drawn kind, then by id. */
final class Sampler {
  private final List<Mutant> remaining;
  private final Map<String, Integer> perMember = new HashMap<>();
  private final Map<Edit.Kind, Integer> perKind = new HashMap<>();

  Sampler(List<Mutant> mutants) {
    remaining = new ArrayList<>(mutants);
  }

  boolean isEmpty() {
    return remaining.isEmpty();
  }

  List<Mutant> draw(int count) {
    if (count >= remaining.size()) {
      List<Mutant> all = List.copyOf(remaining);
      remaining.clear();
      return all;
    }
    Comparator<Mutant> fairest =
        Comparator.comparingInt((Mutant mutant) -> perMember.getOrDefault(mutant.member(), 0))
            .thenComparingInt(mutant -> perKind.getOrDefault(mutant.edit().kind(), 0))
            .thenComparing(Mutant::id);
    List<Mutant> drawn = new ArrayList<>();
    while (drawn.size() < count) {
      Mutant next = Collections.min(remaining, fairest);
      remaining.removeIf(mutant -> mutant == next);
      perMember.merge(next.member(), 1, Integer::sum);
      perKind.merge(next.edit().kind(), 1, Integer::sum);
      drawn.add(next);
    }
    return drawn;
  }
}
