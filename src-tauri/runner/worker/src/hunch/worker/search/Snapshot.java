package hunch.worker.search;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a result into a value that a card could show, without running the student's code. */
final class Snapshot {
  static final Value OTHER = Value.scalar("other", "");

  private static final int MOST_ELEMENTS = 40;
  private static final int MOST_CHARACTERS = 300;
  private static final Comparator<Value> BY_TEXT =
      Comparator.comparing(value -> value.text() + value.name());

  private int elements;

  private Snapshot() {}

  static Value of(Object object) {
    try {
      Value value = new Snapshot().take(object);
      return value.holds(part -> part == OTHER) ? OTHER : value;
    } catch (RuntimeException unreadable) {
      return OTHER;
    }
  }

  private Value take(Object object) {
    if (object == null) {
      return Value.NULL;
    }
    if (object instanceof Enum<?> constant) {
      return Value.ofConstant(constant.name());
    }
    if (++elements > MOST_ELEMENTS) {
      return OTHER;
    }
    List<Value> items = new ArrayList<>();
    if (object.getClass().isArray()) {
      for (int i = 0; i < Math.min(Array.getLength(object), MOST_ELEMENTS); i++) {
        items.add(take(Array.get(object, i)));
      }
      return Value.ofItems(items);
    }
    if (object.getClass().getClassLoader() != null) {
      return OTHER;
    }
    return switch (object) {
      case Boolean truth -> Value.ofBool(truth);
      case Character letter -> Character.isSurrogate(letter) ? OTHER : Value.ofChar(letter);
      case Number number -> Value.scalar("number", number.toString());
      case CharSequence text when isShowable(text) -> Value.ofText(text.toString());
      case Collection<?> all when all.size() < MOST_ELEMENTS -> {
        all.forEach(item -> items.add(take(item)));
        if (all instanceof Set) {
          items.sort(BY_TEXT);
        }
        yield Value.ofItems(items);
      }
      case Map<?, ?> map when map.size() < MOST_ELEMENTS -> {
        List<List<Value>> entries = new ArrayList<>();
        map.forEach((key, value) -> entries.add(List.of(take(key), take(value))));
        entries.sort(Comparator.comparing(List::getFirst, BY_TEXT));
        yield Value.ofEntries(entries);
      }
      default -> OTHER;
    };
  }

  /** Half of a surrogate pair cannot be sent. */
  static boolean isShowable(CharSequence text) {
    return text.length() <= MOST_CHARACTERS
        && text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
  }
}
