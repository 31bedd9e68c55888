package hunch.worker.search;

import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Something that a trial showed, as an expectation that another trial can meet or miss. */
sealed interface Check {
  int LONGEST_PASSAGE = 160;
  int MOST_PASSAGES = 8;
  int MOST_EXACT_DECIMALS = 4;

  /** Whether the rendered test would pass. In doubt it says yes, so that no bug is miscounted. */
  boolean holds(Trial trial);

  /** In the protocol's form. */
  Map<String, Object> json();

  /** How much it takes to read, on the scale of {@link Plainness}. */
  double cost();

  default Map<String, Object> expectation() {
    return Map.of("negated", this instanceof DoesNotThrow, "check", json());
  }

  /** {@code argument} is -1 for the result. */
  record Gives(int argument, Value value, boolean about) implements Check {
    @Override
    public boolean holds(Trial trial) {
      Value actual = argument < 0 ? trial.result : trial.argumentsAfter.get(argument);
      return trial.returned() && actual != null && isClose(value, actual);
    }

    private boolean isClose(Value expected, Value actual) {
      if (expected.is("number") && actual.is("number") && !expected.equals(actual)) {
        double allowed =
            about
                ? 0.5 * Math.pow(10, -new BigDecimal(expected.text()).scale())
                : expected.text().contains(".") ? 1e-5 * Math.abs(expected.number()) + 1e-9 : -1;
        return Math.abs(expected.number() - actual.number()) <= allowed;
      }
      List<Value> parts = expected.parts();
      if (parts.isEmpty() || parts.size() != actual.parts().size()) {
        return expected.equals(actual);
      }
      for (int i = 0; i < parts.size(); i++) {
        if (!isClose(parts.get(i), actual.parts().get(i))) {
          return false;
        }
      }
      return true;
    }

    @Override
    public Map<String, Object> json() {
      Object subject = argument < 0 ? "result" : Map.of("argument", argument);
      return Map.of(
          "kind", "value", "subject", subject, "relation", about ? "about" : "is", "value", value);
    }

    @Override
    public double cost() {
      return Plainness.ofResult(value) + (about ? 2 : 0);
    }
  }

  record Throws(String exception) implements Check {
    @Override
    public boolean holds(Trial trial) {
      Throwable thrown = trial.reachedLastStep() ? trial.ending.thrown() : null;
      for (Class<?> type = thrown == null ? null : thrown.getClass();
          type != null;
          type = type.getSuperclass()) {
        if (exception.equals(type.getCanonicalName())) {
          return true;
        }
      }
      return false;
    }

    @Override
    public Map<String, Object> json() {
      return Map.of("kind", "throws", "exception", exception);
    }

    @Override
    public double cost() {
      return 0;
    }
  }

  record Prints(String text) implements Check {
    @Override
    public boolean holds(Trial trial) {
      return trial.returned() && trial.printed().has(text);
    }

    @Override
    public Map<String, Object> json() {
      return Map.of("kind", "prints", "text", Value.ofText(text));
    }

    @Override
    public double cost() {
      boolean isOrnament = text.startsWith("==") || text.startsWith("--");
      return text.length() / 20.0 + (isOrnament ? 5 : 0);
    }
  }

  record PrintsNothing() implements Check {
    @Override
    public boolean holds(Trial trial) {
      return trial.returned() && !trial.printed().hasAnything();
    }

    @Override
    public Map<String, Object> json() {
      return Map.of("kind", "printsNothing");
    }

    @Override
    public double cost() {
      return 12;
    }
  }

  record DoesNotThrow() implements Check {
    @Override
    public boolean holds(Trial trial) {
      return trial.returned();
    }

    @Override
    public Map<String, Object> json() {
      return Map.of("kind", "throws");
    }

    @Override
    public double cost() {
      return 30;
    }
  }

  /** Every expectation that a card could have of this trial. There is at least one. */
  static List<Check> allOf(Trial trial, Api api) {
    if (trial.ending.thrown() != null) {
      return List.of(new Throws(nameOf(trial.ending.thrown().getClass(), api)));
    }
    List<Check> checks = new ArrayList<>();
    Action last = trial.script.last();
    if (trial.result != null && !last.returns().is("void")) {
      addValue(checks, -1, trial.result, last.returns());
    }
    trial.argumentsAfter.forEach(
        (at, value) -> addValue(checks, at, value, last.method().params.get(at).type()));
    if (trial.printed().hasAnything()) {
      passagesOf(trial.printed()).forEach(text -> checks.add(new Prints(text)));
    } else if (last.member().may("prints") && checks.isEmpty()) {
      checks.add(new PrintsNothing());
    }
    return checks.isEmpty() ? List.of(new DoesNotThrow()) : checks;
  }

  private static void addValue(List<Check> checks, int argument, Value value, JavaType type) {
    if (!canBeWritten(value, type.unboxed())) {
      return;
    }
    boolean rounds =
        value.is("number")
            && type.unboxed().isDecimal()
            && Math.abs(value.number()) < 1e9
            && Math.abs(value.number()) > 1e-2
            && new BigDecimal(value.text()).scale() > MOST_EXACT_DECIMALS;
    if (rounds) {
      BigDecimal exact = new BigDecimal(value.text());
      BigDecimal rounded =
          exact.setScale(Math.abs(value.number()) < 1 ? 4 : 2, RoundingMode.HALF_UP);
      // Exactly halfway, the test's own arithmetic could go either way.
      if (exact.subtract(rounded).abs().divide(rounded.ulp()).doubleValue() < 0.49) {
        checks.add(new Gives(argument, Value.scalar("number", rounded.toPlainString()), true));
        return;
      }
    }
    checks.add(new Gives(argument, value, false));
  }

  private static boolean canBeWritten(Value value, JavaType type) {
    return switch (value.kind()) {
      case "other" -> false;
      case "constant" -> type.is("enum");
      case "number" -> type.isWhole() || type.isDecimal() || value.text().matches("-?\\d{1,9}");
      case "items" ->
          type.hasItems()
              && !"java.lang.Iterable".equals(type.container())
              && value.items().stream().allMatch(item -> canBeWritten(item, type.of().unboxed()));
      case "entries" ->
          type.is("map")
              && value.entries().stream()
                  .allMatch(
                      pair ->
                          canBeWritten(pair.get(0), type.key().unboxed())
                              && canBeWritten(pair.get(1), type.value().unboxed()));
      default -> true;
    };
  }

  /** Whole passages where they are short, then their ends and single lines, the latest first. */
  private static List<String> passagesOf(Printed printed) {
    Set<String> texts = new LinkedHashSet<>();
    for (List<String> lines : printed.passages().reversed()) {
      for (int count = Math.min(lines.size(), 12); count > 1; count--) {
        String ending = String.join(" ", lines.subList(lines.size() - count, lines.size()));
        String opening = String.join(" ", lines.subList(0, count));
        if (ending.length() <= LONGEST_PASSAGE && opening.length() <= LONGEST_PASSAGE) {
          String breaks = ending.chars().anyMatch(Character::isLetterOrDigit) ? " " : "\n";
          texts.add(String.join(breaks, lines.subList(lines.size() - count, lines.size())));
          texts.add(String.join(breaks, lines.subList(0, count)));
          break;
        }
      }
      texts.add(lines.getLast());
      texts.addAll(lines.subList(0, Math.min(2, lines.size())));
    }
    return texts.stream()
        .filter(text -> Snapshot.isShowable(text) && printed.has(text))
        .limit(MOST_PASSAGES)
        .toList();
  }

  /** The nearest class that a test can name. */
  private static String nameOf(Class<?> exception, Api api) {
    Api.Declared declared = api.find(Objects.toString(exception.getCanonicalName()));
    boolean canBeNamed =
        declared != null
            ? !declared.hidden
            : exception.getCanonicalName() != null && Modifier.isPublic(exception.getModifiers());
    return canBeNamed ? exception.getCanonicalName() : nameOf(exception.getSuperclass(), api);
  }
}
