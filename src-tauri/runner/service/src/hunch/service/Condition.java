package hunch.service;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** A test in the program, as far as it depends on the key that was typed at a menu. */
interface Condition {
  /** Ordered so that "and" is the lesser of two and "or" the greater. */
  enum Truth {
    NO,
    MAYBE,
    YES;

    static Truth of(boolean holds) {
      return holds ? YES : NO;
    }
  }

  Condition UNKNOWN = (_, _) -> Truth.MAYBE;
  Condition ALWAYS = (_, _) -> Truth.YES;
  Condition NEVER = (_, _) -> Truth.NO;

  Truth given(Ask choice, String key);

  default Condition not() {
    return (choice, key) ->
        switch (given(choice, key)) {
          case NO -> Truth.YES;
          case MAYBE -> Truth.MAYBE;
          case YES -> Truth.NO;
        };
  }

  static Condition all(List<Condition> parts) {
    List<Condition> fixed = List.copyOf(parts);
    return (choice, key) ->
        fixed.stream()
            .map(part -> part.given(choice, key))
            .min(Comparator.naturalOrder())
            .orElse(Truth.YES);
  }

  static Condition any(List<Condition> parts) {
    return all(parts.stream().map(Condition::not).toList()).not();
  }

  /** The answer to {@code ask} is {@code constant}, in any case. */
  static Condition answered(Ask ask, String constant) {
    ask.original().comparedWith.add(constant.toLowerCase(Locale.ROOT));
    return (choice, key) ->
        ask.original() == choice ? Truth.of(key.equalsIgnoreCase(constant)) : Truth.MAYBE;
  }

  /** The answer to {@code ask} stands in an order to {@code constant} that passes {@code test}. */
  static Condition ordered(Ask ask, String constant, IntPredicate test) {
    return (choice, key) -> {
      if (ask.original() != choice) {
        return Truth.MAYBE;
      }
      boolean numbers = key.matches("\\d{1,9}") && constant.matches("-?\\d{1,9}");
      return Truth.of(
          test.test(
              numbers
                  ? Integer.parseInt(key) - Integer.parseInt(constant)
                  : key.compareToIgnoreCase(constant)));
    };
  }
}
