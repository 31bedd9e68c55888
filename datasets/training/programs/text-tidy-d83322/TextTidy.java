/** Small repairs to text before it is shown or used in an address. */
public class TextTidy {
  private static final String DOTS = "...";

  /** Cuts text to at most {@code width} characters, counting the dots that mark the cut. */
  public static String abbreviate(String text, int width) {
    if (width <= DOTS.length()) {
      throw new IllegalArgumentException("Width too small: " + width);
    }
    if (text == null || text.length() <= width) {
      return text;
    }
    return text.substring(0, width - DOTS.length()) + DOTS;
  }

  /** Keeps letters and digits, in lower case, with one hyphen for each gap between them. */
  public static String slug(String text) {
    StringBuilder slug = new StringBuilder();
    boolean gap = false;
    for (char c : text.toCharArray()) {
      if (Character.isLetterOrDigit(c)) {
        if (gap && slug.length() > 0) {
          slug.append('-');
        }
        slug.append(Character.toLowerCase(c));
        gap = false;
      } else {
        gap = true;
      }
    }
    return slug.toString();
  }

  public static String padLeft(String text, int width, char filler) {
    StringBuilder padded = new StringBuilder();
    for (int i = text.length(); i < width; i++) {
      padded.append(filler);
    }
    return padded.append(text).toString();
  }
}
