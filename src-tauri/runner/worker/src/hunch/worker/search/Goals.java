package hunch.worker.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The numbered things that a call can do. A behaviour is a set of them. */
final class Goals {
  enum Kind {
    /** It ended without an exception. */
    RETURNS,
    /** One way out of a condition, or one of a few possible results. */
    PATH,
    /** Both sides of {@code <} or the like were equal. */
    BOUNDARY,
    /** An input was empty. */
    EMPTY,
    /** A loop did not run. */
    SKIPPED,
    EXCEPTION,
    /** The sides of a comparison were at most one apart. */
    BESIDE,
    /** A loop ran more than once. */
    REPEATED,
    NEGATIVE,
    ZERO,
    /** It had to be stopped. {@link Runaways} deals the cards for this and the next. */
    ENDLESS,
    /** It overflowed the stack. */
    OVERFLOW;

    /** The others earn a card only by catching a planted bug. */
    boolean earnsCard() {
      return compareTo(EXCEPTION) <= 0;
    }

    boolean isEdge() {
      return earnsCard() && compareTo(BOUNDARY) >= 0;
    }
  }

  /** {@code line} is 0 for one that belongs to the call as a whole. */
  record Goal(Kind kind, String name, int line) {}

  private final List<Goal> all = new ArrayList<>();
  private final Map<String, Integer> byName = new HashMap<>();

  int add(Kind kind, int line) {
    all.add(new Goal(kind, kind.name().toLowerCase(Locale.ROOT) + " " + all.size(), line));
    return all.size() - 1;
  }

  int named(Kind kind, String name) {
    return byName.computeIfAbsent(
        name,
        unused -> {
          all.add(new Goal(kind, name, 0));
          return all.size() - 1;
        });
  }

  Goal get(int goal) {
    return all.get(goal);
  }
}
