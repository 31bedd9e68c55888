package hunch.service;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the comment above a declaration and reduces it to a few plain sentences. */
final class Comments {
  private static final int MAX_LENGTH = 200;
  private static final Pattern MARKS = Pattern.compile("^\\s*(/\\*+|//+|\\*+(?!/))|\\*+/\\s*$");
  private static final Pattern INLINE_TAG = Pattern.compile("\\{@\\w+\\s+([^}]*)}");
  private static final Pattern HTML =
      Pattern.compile("</?(p|br|b|i|em|strong|code|tt|pre|ul|ol|li)\\s*/?>");

  /** Switched-off code would leak a method body, and rules and reminders describe nothing. */
  private static final Pattern NOT_PROSE = Pattern.compile(".*[;{}]|[^\\p{L}\\p{N}]*|TODO\\b.*");

  private Comments() {}

  /** The summary of the comment that ends just before {@code position}, or "". */
  static String above(String text, int position) {
    String prose =
        comment(text, position)
            .lines()
            .map(line -> INLINE_TAG.matcher(MARKS.matcher(line).replaceAll("")).replaceAll("$1"))
            .map(line -> HTML.matcher(line).replaceAll("").strip())
            .takeWhile(line -> !line.startsWith("@"))
            .filter(line -> !NOT_PROSE.matcher(line).matches())
            .collect(Collectors.joining(" "));
    return shorten(prose.replaceAll("\\s+", " "));
  }

  private static String comment(String text, int position) {
    int end = position;
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    boolean adjacent = text.substring(end, position).chars().filter(c -> c == '\n').count() <= 1;
    if (text.startsWith("*/", end - 2)) {
      int start = text.lastIndexOf("/*", end - 4);
      boolean belongs =
          start >= 0
              && (text.startsWith("/**", start)
                  || adjacent && text.substring(lineStart(text, start), start).isBlank());
      return belongs ? text.substring(start, end) : "";
    }
    int start = end;
    for (int lineEnd = end; adjacent && lineEnd > 0; lineEnd = start - 1) {
      int lineStart = lineStart(text, lineEnd);
      if (!text.substring(lineStart, lineEnd).stripLeading().startsWith("//")) {
        break;
      }
      start = lineStart;
    }
    return text.substring(start, end);
  }

  private static int lineStart(String text, int position) {
    return text.lastIndexOf('\n', position - 1) + 1;
  }

  private static String shorten(String prose) {
    if (prose.length() <= MAX_LENGTH) {
      return prose;
    }
    int sentence = prose.lastIndexOf(". ", MAX_LENGTH - 1) + 1;
    int end = sentence > 0 ? sentence : prose.lastIndexOf(' ', MAX_LENGTH);
    if (end <= 0) {
      end = Character.isLowSurrogate(prose.charAt(MAX_LENGTH)) ? MAX_LENGTH - 1 : MAX_LENGTH;
    }
    return prose.substring(0, end);
  }
}
