package hunch.service;

import java.math.BigDecimal;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** Wrong values to put in place of right ones, written as Java of the same type. */
final class Literals {
  private Literals() {}

  /** The number plus {@code step}, or null if that is no different. */
  static String moved(Number number, int step) {
    return switch (number) {
      case Integer value -> Integer.toString(value + step);
      case Long value -> value + step + "L";
      case Float value -> value + step == value ? null : decimal(value, step) + "f";
      default -> number.doubleValue() + step == number.doubleValue() ? null : decimal(number, step);
    };
  }

  /** In decimal arithmetic, so that 0.1 gives 1.1 and no trail of digits. */
  private static String decimal(Number number, int step) {
    return Double.toString(
        new BigDecimal(number.toString()).add(BigDecimal.valueOf(step)).doubleValue());
  }

  static String other(char letter) {
    boolean hasNext =
        letter < 127 && Character.isLetterOrDigit(letter) && Character.isLetterOrDigit(letter + 1);
    return "'" + (hasNext ? (char) (letter + 1) : 'x') + "'";
  }

  /** What an unfinished method of this return type would give. */
  static List<String> emptyValues(TypeMirror type) {
    return switch (type.getKind().isPrimitive() ? type.getKind().name() : Syntax.className(type)) {
      case "BOOLEAN", "java.lang.Boolean" -> List.of("true", "false");
      case "CHAR", "java.lang.Character" -> List.of("'?'");
      case "BYTE", "SHORT", "INT", "LONG", "FLOAT", "DOUBLE", "java.lang.Integer" -> List.of("0");
      case "java.lang.Long" -> List.of("0L");
      case "java.lang.Double" -> List.of("0.0");
      case "java.lang.String" -> List.of("\"\"");
      default -> List.of("null");
    };
  }
}
