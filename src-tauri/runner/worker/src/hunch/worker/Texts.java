package hunch.worker;

import java.nio.charset.StandardCharsets;

/** Keeps text that student code made to a size that a card can show. */
final class Texts {
  static final int MOST_CHARACTERS = 2000;

  private Texts() {}

  /** At most this many characters, the ellipsis included, and only whole ones. Null for null. */
  static String fit(String text, int most) {
    if (text == null) {
      return null;
    }
    String cut = text.length() <= most ? text : text.substring(0, most - 1) + "…";
    return new String(cut.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
  }

  static String shorten(CharSequence text) {
    if (text == null) {
      return null;
    }
    return text.length() <= MOST_CHARACTERS
        ? text.toString()
        : text.subSequence(0, MOST_CHARACTERS) + "…";
  }
}
