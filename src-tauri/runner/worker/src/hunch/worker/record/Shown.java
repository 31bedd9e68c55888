package hunch.worker.record;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Values as the recorder keeps them: small, unchanging, and with none of the student's objects. */
final class Shown {
  static final int MOST_CHARACTERS = 100;

  /** Shown as it stands, such as an enum's constant. */
  record Word(String text) {}

  record Reference(long id, String type) {}

  static final Word NULL = new Word("null");

  private Shown() {}

  /** Null for an object that is drawn, with arrows to it. */
  static Object plain(Object raw) {
    if (raw instanceof Integer || raw instanceof Boolean || raw instanceof Double) {
      return raw;
    }
    if (raw == null) {
      return NULL;
    }
    if (raw instanceof String text) {
      return shorten(text);
    }
    if (raw instanceof Enum<?> constant) {
      return new Word(constant.name());
    }
    if (raw instanceof Word || raw instanceof Character || raw instanceof Float || isWhole(raw)) {
      return raw;
    }
    Class<?> type = raw.getClass();
    if (type == BigInteger.class || type == BigDecimal.class) {
      BigInteger digits = raw instanceof BigDecimal big ? big.unscaledValue() : (BigInteger) raw;
      return new Word(digits.bitLength() > 300 ? "a very long number" : raw.toString());
    }
    boolean isTime = type.getClassLoader() == null && type.getPackageName().equals("java.time");
    return isTime ? new Word(shorten(raw.toString())) : null;
  }

  static boolean isWhole(Object raw) {
    return raw instanceof Integer
        || raw instanceof Long
        || raw instanceof Short
        || raw instanceof Byte;
  }

  static String shorten(CharSequence text) {
    if (text.length() <= MOST_CHARACTERS) {
      return text.toString();
    }
    int end =
        MOST_CHARACTERS - (Character.isHighSurrogate(text.charAt(MOST_CHARACTERS - 1)) ? 1 : 0);
    return text.subSequence(0, end).toString().concat("…");
  }

  static String text(Object shown) {
    return switch (shown) {
      case String text -> quoted(text, '"');
      case Character one -> quoted(one.toString(), '\'');
      case Word word -> word.text();
      case Reference reference -> reference.type();
      default -> shown.toString();
    };
  }

  static String typeName(Class<?> type) {
    if (type.isHidden()) {
      return "lambda";
    }
    return type.isAnonymousClass() ? "anonymous class" : type.getSimpleName();
  }

  /** As assigning it to a variable of that primitive type would leave it. */
  static Object convert(Object raw, String type) {
    Object number = raw instanceof Character one ? Integer.valueOf(one) : raw;
    if (type == null
        || !(number instanceof Number value)
        || number.getClass().getClassLoader() != null) {
      return raw;
    }
    return switch (type) {
      case "int" -> (Object) value.intValue();
      case "long" -> (Object) value.longValue();
      case "double" -> (Object) value.doubleValue();
      case "float" -> (Object) value.floatValue();
      case "short" -> (Object) value.shortValue();
      case "byte" -> (Object) value.byteValue();
      case "char" -> (Object) (char) value.intValue();
      default -> raw;
    };
  }

  /** The value of a part of a constant expression. */
  static Object parse(String text, String type) {
    return switch (type) {
      case "String" -> text;
      case "boolean" -> Boolean.valueOf(text);
      case "char" -> text.charAt(0);
      case "double", "float" -> convert(Double.valueOf(text), type);
      default -> convert(Long.valueOf(text), type);
    };
  }

  private static String quoted(String text, char quote) {
    StringBuilder out = new StringBuilder().append(quote);
    for (int point : text.codePoints().toArray()) {
      switch (point) {
        case '\n' -> out.append("\\n");
        case '\t' -> out.append("\\t");
        case '\r' -> out.append("\\r");
        case '\\' -> out.append("\\\\");
        default -> {
          if (Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
            out.append("\\u%04x".formatted(point));
          } else {
            out.append(point == quote ? "\\" : "").appendCodePoint(point);
          }
        }
      }
    }
    return out.append(quote).toString();
  }
}
