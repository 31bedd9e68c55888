package hunch.worker.search;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** A value in the protocol's form. */
record Value(
    String kind,
    String text,
    Boolean value,
    String name,
    List<Value> items,
    List<List<Value>> entries,
    Member constructor,
    List<Value> args,
    Integer step) {
  static final Value NULL = scalar("null", null);

  static Value scalar(String kind, String text) {
    return new Value(kind, text, null, null, null, null, null, null, null);
  }

  static Value ofText(String text) {
    return scalar("text", text);
  }

  static Value ofChar(char letter) {
    return scalar("char", String.valueOf(letter));
  }

  static Value ofWhole(long number) {
    return scalar("number", Long.toString(number));
  }

  static Value ofDecimal(double number) {
    return number == (long) number
        ? ofWhole((long) number)
        : scalar("number", BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }

  static Value ofBool(boolean truth) {
    return new Value("bool", null, truth, null, null, null, null, null, null);
  }

  static Value ofConstant(String name) {
    return new Value("constant", null, null, name, null, null, null, null, null);
  }

  static Value ofItems(List<Value> items) {
    return new Value("items", null, null, null, items, null, null, null, null);
  }

  static Value ofEntries(List<List<Value>> entries) {
    return new Value("entries", null, null, null, null, entries, null, null, null);
  }

  static Value ofNew(Member constructor, List<Value> args) {
    return new Value("new", null, null, null, null, null, constructor, args, null);
  }

  static Value ofEarlier(int step) {
    return new Value("earlier", null, null, null, null, null, null, null, step);
  }

  boolean is(String wanted) {
    return kind.equals(wanted);
  }

  /** NaN unless it is a number, a character, or text that holds a number. */
  double number() {
    if (is("char")) {
      return text.charAt(0);
    }
    return is("number") || is("text") && isNumeral(text) ? Double.parseDouble(text) : Double.NaN;
  }

  static boolean isNumeral(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int point = text.indexOf('.');
    for (int i = start; i < text.length(); i++) {
      boolean isPoint = i == point && i > start && i < text.length() - 1;
      if (!isPoint && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
        return false;
      }
    }
    return text.length() > start;
  }

  boolean isEmpty() {
    return is("text") ? text.isEmpty() : (is("items") || is("entries")) && parts().isEmpty();
  }

  /** The values directly inside it. A map's keys and values alternate. */
  List<Value> parts() {
    if (entries != null) {
      List<Value> flat = new ArrayList<>();
      entries.forEach(flat::addAll);
      return flat;
    }
    return items != null ? items : args != null ? args : List.of();
  }

  Value withParts(List<Value> parts) {
    if (entries != null) {
      List<List<Value>> pairs = new ArrayList<>();
      for (int i = 0; i < parts.size(); i += 2) {
        pairs.add(List.of(parts.get(i), parts.get(i + 1)));
      }
      return ofEntries(pairs);
    }
    return items != null ? ofItems(parts) : args != null ? ofNew(constructor, parts) : this;
  }

  boolean holds(Predicate<Value> test) {
    for (Value part : parts()) {
      if (part.holds(test)) {
        return true;
      }
    }
    return test.test(this);
  }

  Value renumbered(IntUnaryOperator newStep) {
    return step != null ? ofEarlier(newStep.applyAsInt(step)) : this;
  }
}
