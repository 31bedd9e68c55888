package hunch.worker;

/** Keeps text that student code made to a size that a card can show. */
final class Texts {
  static final int MOST_CHARACTERS = 2000;

  private Texts() {}

  static String shorten(CharSequence text) {
    if (text == null) {
      return null;
    }
    return text.length() <= MOST_CHARACTERS
        ? text.toString()
        : text.subSequence(0, MOST_CHARACTERS) + "…";
  }
}
