package hunch.worker.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** How far a script is from one that a person would write. Lower is plainer. */
final class Plainness {
  static final List<String> WORDS =
      List.of(
          "cat",
          "dog",
          "hello",
          "apple",
          "Java",
          "banana",
          "level",
          "Hello",
          "hello world",
          "abc",
          "the cat sat",
          "to be or not to be",
          "ABC",
          "a",
          "abc123",
          "Hello, World!",
          "Secret123",
          "Secret123!",
          "123",
          "elephant",
          " cat ",
          " ",
          "a,b,c",
          "zoo",
          "Zoo");
  static final List<String> NUMBERS =
      List.of(
          "2", "3", "5", "4", "10", "7", "6", "8", "9", "1", "20", "50", "100", "12", "15", "30",
          "25", "40", "60", "200", "1000", "0", "-1", "-2", "-5", "-10");

  /** More than a whole step: withdrawing -5 is no plain way to get money into an account. */
  private static final double COST_OF_A_MINUS = 7;

  private static final Set<String> KNOWN_WORDS = Set.copyOf(WORDS);
  private static final Map<String, List<String>> TYPICAL = new HashMap<>();
  private static final Map<String, List<String>> TYPICAL_BY_NAME = new ConcurrentHashMap<>();

  static {
    typical("name owner player customer student user author guest holder", "Sam", "Ana", "Lee");
    typical("title book song", "Dune", "Emma", "Jaws");
    typical("item product key", "apple", "pear", "milk");
    typical("sentence phrase message", "the cat sat", "hello world", "to be or not to be");
    typical("email", "sam@mail.com");
    typical("password", "Secret123", "secret");
    typical("age", "20", "30", "10", "70");
    typical("year", "2023", "2024", "2000", "1900");
    typical("mark marks score scores", "75", "50", "95", "85", "65");
    typical("balance salary total bill", "100", "200", "50");
    typical("amount price cost percent rate", "20", "10", "50");
    typical("weight", "70", "80");
    typical("seconds minutes", "90", "200", "45");
    typical("celsius temperature temp", "20", "100", "-5");
  }

  private Plainness() {}

  private static void typical(String names, String... values) {
    for (String name : names.split(" ")) {
      TYPICAL.put(name, List.of(values));
    }
  }

  /** What a person would give for a variable of this name. */
  static List<String> typicalFor(String variable) {
    return TYPICAL_BY_NAME.computeIfAbsent(
        variable,
        unused -> {
          List<String> values = new ArrayList<>();
          for (String word : variable.split("(?=[A-Z])|[^A-Za-z]+")) {
            values.addAll(TYPICAL.getOrDefault(word.toLowerCase(Locale.ROOT), List.of()));
          }
          return values;
        });
  }

  static double of(Script script) {
    double cost = 0;
    for (Script.Step step : script.steps()) {
      cost += 2 + (step.times() - 1) * 0.8;
    }
    Set<String> seen = new HashSet<>();
    for (Slot slot : Slot.allOf(script)) {
      Value value = slot.value();
      if (value.text() != null && typicalFor(slot.name()).contains(value.text())) {
        cost += 0.4;
      } else {
        cost += slot.type() == Slot.LINES ? value.items().size() : ofItself(value);
      }
      // With equal values, a reader cannot tell which one went where.
      cost += value.text() != null && !seen.add(value.text()) ? 0.7 : 0;
    }
    return cost;
  }

  static double ofResult(Value value) {
    if (value.is("number")) {
      boolean isOdd = value.text().contains("E") || !Double.isFinite(value.number());
      return isOdd ? 20 : value.text().length() * 0.2;
    }
    return value.text() == null ? 0 : value.text().length() * 0.03;
  }

  private static double ofItself(Value value) {
    return switch (value.kind()) {
      case "number" -> ofNumber(value.text());
      case "text" -> Value.isNumeral(value.text()) ? ofNumber(value.text()) : ofText(value.text());
      case "char" -> ofLetter(value.text().charAt(0)) * 3;
      // One item is rarely a fair example of a list.
      case "items" ->
          (value.items().size() == 1 ? 4.5 : value.items().size() * 0.6)
              + (isRagged(value) ? 12 : 0);
      case "entries" -> value.entries().size() == 1 ? 4.5 : value.entries().size() * 0.6;
      case "null" -> 8;
      default -> 1;
    };
  }

  private static boolean isRagged(Value grid) {
    return grid.items().stream()
        .anyMatch(
            row ->
                row.is("items")
                    && (row.isEmpty()
                        || row.items().size() != grid.items().getFirst().parts().size()));
  }

  private static double ofNumber(String text) {
    String digits = text.replace("-", "");
    double cost = digits.length() < text.length() ? COST_OF_A_MINUS : 0;
    if (digits.contains(".")) {
      return cost + 1 + digits.length() * (digits.endsWith("5") ? 0.7 : 1);
    }
    if (digits.equals("0") || digits.equals("1")) {
      return cost + (digits.equals("0") ? 3 : 1.8);
    }
    for (int i = 1; i < digits.length(); i++) {
      cost += digits.charAt(i) == '0' ? 0.3 : digits.charAt(i) == '5' ? 0.8 : 1.3;
    }
    return cost + 1;
  }

  private static double ofText(String text) {
    if (KNOWN_WORDS.contains(text)) {
      return text.isBlank() || text.length() == 1 ? 2.6 : 1 + WORDS.indexOf(text) * 0.06;
    }
    double cost = 3;
    for (char letter : text.toCharArray()) {
      cost += ofLetter(letter);
    }
    return text.length() == 1 ? cost - 0.5 : cost;
  }

  private static double ofLetter(char letter) {
    return letter >= 'a' && letter <= 'z' ? 0.3 : letter >= ' ' && letter <= '~' ? 0.6 : 4;
  }
}
