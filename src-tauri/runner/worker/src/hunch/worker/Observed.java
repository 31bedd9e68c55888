package hunch.worker;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A value in the protocol's form. Its contents are copied at once. The text of the student's own
 * objects is filled in later, because their toString can print, throw, loop or change the object.
 */
final class Observed {
  private static final int MOST_ELEMENTS = 200;

  private record Undescribed(JsonObject value, Object object) {}

  private final List<Undescribed> undescribed = new ArrayList<>();
  private final JsonObject json;
  private int elements;
  private long characters;

  Observed(Object value) {
    JsonObject whole;
    try {
      whole = encode(value);
      if (isTooLarge()) {
        undescribed.clear();
        StringBuilder start = new StringBuilder();
        sketch(value, start);
        whole = withText("other", Texts.shorten(start));
      }
    } catch (RuntimeException unreadable) {
      // Such as a stale subList. Looking at a value must not fail the test.
      whole = withText("other", value.getClass().getSimpleName());
    }
    json = whole;
  }

  JsonObject json() {
    return json;
  }

  boolean needsDescribing() {
    return !undescribed.isEmpty();
  }

  /** Runs student code, so it needs a {@link Supervisor}. */
  void describeObjects() {
    for (Undescribed each : undescribed) {
      try {
        each.value().addProperty("text", Texts.shorten(String.valueOf(each.object().toString())));
      } catch (RuntimeException | StackOverflowError broken) {
        // The name of its class stands.
      }
    }
  }

  private boolean isTooLarge() {
    return elements > MOST_ELEMENTS || characters > Texts.MOST_CHARACTERS;
  }

  private JsonObject encode(Object value) {
    if (value == null) {
      return ofKind("null");
    }
    if (value instanceof Enum<?> constant) {
      JsonObject json = ofKind("constant");
      json.addProperty("name", constant.name());
      return json;
    }
    if (value instanceof Boolean truth) {
      JsonObject json = ofKind("bool");
      json.addProperty("value", truth);
      return json;
    }
    if (isScalar(value)) {
      String text = value.toString();
      characters += value instanceof Number && text.length() < 30 ? 0 : text.length();
      return withText(scalarKind(value), text);
    }
    Iterator<?> contents = contentsOf(value);
    if (contents == null) {
      JsonObject json = withText("other", value.getClass().getSimpleName());
      undescribed.add(new Undescribed(json, value));
      return json;
    }
    JsonArray items = new JsonArray();
    while (contents.hasNext() && ++elements <= MOST_ELEMENTS) {
      Object item = contents.next();
      items.add(value instanceof Map ? encodeEntry((Map.Entry<?, ?>) item) : encode(item));
    }
    String kind = value instanceof Map ? "entries" : "items";
    JsonObject json = ofKind(kind);
    json.add(kind, items);
    return json;
  }

  private JsonArray encodeEntry(Map.Entry<?, ?> entry) {
    JsonArray pair = new JsonArray();
    pair.add(encode(entry.getKey()));
    pair.add(encode(entry.getValue()));
    return pair;
  }

  /** The start of what toString would give, without building the rest. */
  private static void sketch(Object value, StringBuilder text) {
    if (value == null || isScalar(value)) {
      text.append(Texts.shorten(String.valueOf(value)));
    } else if (value instanceof Enum<?> constant) {
      text.append(constant.name());
    } else if (contentsOf(value) instanceof Iterator<?> contents) {
      text.append(value instanceof Map ? '{' : '[');
      while (contents.hasNext() && text.length() <= Texts.MOST_CHARACTERS) {
        Object item = contents.next();
        if (value instanceof Map && item instanceof Map.Entry<?, ?> entry) {
          sketch(entry.getKey(), text);
          text.append('=');
          item = entry.getValue();
        }
        sketch(item == value ? "(itself)" : item, text);
        text.append(contents.hasNext() ? ", " : "");
      }
      text.append(value instanceof Map ? '}' : ']');
    } else {
      text.append(value.getClass().getSimpleName());
    }
  }

  private static boolean isScalar(Object value) {
    return isFromJdk(value)
        && (value instanceof Number
            || value instanceof CharSequence
            || value instanceof Character
            || value instanceof Boolean);
  }

  private static String scalarKind(Object value) {
    return switch (value) {
      case String _ -> "text";
      case Character _ -> "char";
      case Number _ -> "number";
      default -> "other";
    };
  }

  /** Null unless it is an array, or one of the JDK's collections or maps. */
  private static Iterator<?> contentsOf(Object value) {
    if (value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(i -> Array.get(value, i))
          .iterator();
    }
    return switch (value) {
      case Collection<?> items when isFromJdk(value) -> items.iterator();
      case Map<?, ?> map when isFromJdk(value) -> map.entrySet().iterator();
      default -> null;
    };
  }

  private static boolean isFromJdk(Object value) {
    return value.getClass().getClassLoader() == null;
  }

  private static JsonObject ofKind(String kind) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", kind);
    return json;
  }

  private static JsonObject withText(String kind, String text) {
    JsonObject json = ofKind(kind);
    json.addProperty("text", text);
    return json;
  }
}
