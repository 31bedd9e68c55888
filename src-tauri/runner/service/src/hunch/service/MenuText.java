package hunch.service;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the options of a menu in printed text. */
final class MenuText {
  private static final String KEY = "(\\d{1,2}|\\p{L})";
  private static final String QUOTED_KEY = "['\"(\\[]?" + KEY + "['\")\\]]?";

  /**
   * "Press 1 to add", "1 for tea". Its verb is part of the match, and so not of the label before.
   */
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?i)(?:\\b(?:press|enter|type|choose|select|hit) +|(?<![^\\s,(]))"
              + QUOTED_KEY
              + " +(?:to|for) +(?=\\p{L})");

  /** "1. Add", "q) Quit", "[2] Show", "3 - Empty", "4=Stop". */
  private static final Pattern LISTED =
      Pattern.compile(
          "(?:(?<![^\\s,|*(])|(?<=:))(?:[\\[(<]"
              + KEY
              + "[\\])>][\\s.:=-]*|"
              + KEY
              + "(?:\\.?\\)|\\.(?!\\p{L}\\.)|\\s*(?:[:=]>?|-+>)|\\s+-+|(?<=\\d)-)\\s*)(?=[\\p{L}$£€]|(?<=\\s)\\d)");

  /** "[a]dd", "e(x)it". */
  private static final Pattern MARKED_LETTER =
      Pattern.compile("(\\p{L}*)[\\[(](\\p{L})[\\])](\\p{L}+)");

  /** "1 Add", with nothing but space after the key. */
  private static final Pattern BARE = Pattern.compile("^[\\s|*]*(\\d{1,2})\\s+(?=\\p{L})");

  private static final Pattern LABEL_END =
      Pattern.compile("(?i)(?:[\\s,;:.|/*>?]|\\bor\\b|\\band\\b)+$");

  private MenuText() {}

  /** Labels by key in printed order, or nothing unless there are at least two. */
  static Map<String, String> options(String printed) {
    Map<String, String> options = new LinkedHashMap<>();
    printed.lines().forEach(line -> optionsIn(line).forEach(options::putIfAbsent));
    return options.size() < 2 ? Map.of() : options;
  }

  private static Map<String, String> optionsIn(String line) {
    return Stream.of(
            markedLetters(line), split(line, LISTED), split(line, SENTENCE), split(line, BARE))
        .reduce((best, next) -> next.size() > best.size() ? next : best)
        .orElseThrow();
  }

  /** Each label runs from its key to the next key. */
  private static Map<String, String> split(String line, Pattern keys) {
    Map<String, String> options = new LinkedHashMap<>();
    var found = keys.matcher(line).results().toList();
    for (int i = 0; i < found.size(); i++) {
      var match = found.get(i);
      int end = i + 1 < found.size() ? found.get(i + 1).start() : line.length();
      options.putIfAbsent(
          match.group(1) != null ? match.group(1) : match.group(2),
          tidy(line.substring(match.end(), end)));
    }
    return options;
  }

  private static Map<String, String> markedLetters(String line) {
    Map<String, String> options = new LinkedHashMap<>();
    var found = MARKED_LETTER.matcher(line).results().toList();
    for (int i = 0; i < found.size(); i++) {
      var match = found.get(i);
      int end = i + 1 < found.size() ? found.get(i + 1).start() : line.length();
      options.putIfAbsent(
          match.group(2),
          tidy(match.group(1) + match.group(2) + line.substring(match.start(3), end)));
    }
    return options;
  }

  private static String tidy(String label) {
    String text = LABEL_END.matcher(label.strip().replaceAll("\\s+", " ")).replaceFirst("");
    return text.endsWith(")") && !text.contains("(")
        ? tidy(text.substring(0, text.length() - 1))
        : text;
  }
}
