package hunch.worker.search;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text that may match a regular expression, which gives the search no distance to follow. */
final class PatternExample {
  private static final int LONGEST = 200;
  private static final Pattern LOOKS_LIKE_ONE =
      Pattern.compile("\\\\[dws]|\\[.+]|\\.[*+]|\\w\\|\\w");
  private static final Pattern ATOM = Pattern.compile("\\[(?:\\\\.|[^]])+]|\\\\p\\{\\w+}|\\\\.|.");
  private static final Pattern GROUP =
      Pattern.compile("\\((?:\\?(?:<\\w+>|[a-z]*:|[a-z]+|<?[=!]))?");
  private static final Pattern REPEAT = Pattern.compile("(?:[?*+]|\\{(\\d{1,2}),?\\d*})[?+]?");
  private static final String LETTERS = "abcdefxyz1234567890ABCDEFXYZ -.,_!@#$%&*+/:;=?()[]{}<>";

  private final String pattern;
  private int at;

  private PatternExample(String pattern) {
    this.pattern = pattern;
  }

  static Optional<String> of(String text) {
    try {
      return text.length() <= LONGEST && LOOKS_LIKE_ONE.matcher(text).find()
          ? Optional.of(new PatternExample(text).firstAlternative())
          : Optional.empty();
    } catch (IllegalArgumentException notAPattern) {
      return Optional.empty();
    }
  }

  private String firstAlternative() {
    StringBuilder example = new StringBuilder();
    while (at < pattern.length() && "|)".indexOf(pattern.charAt(at)) < 0) {
      String part = take(GROUP) != null ? group() : letterFor(take(ATOM));
      Matcher repeat = take(REPEAT);
      int times = repeat != null && repeat.group(1) != null ? Integer.parseInt(repeat.group(1)) : 1;
      example.append(part.repeat(Math.min(times, 1 + 100 / (1 + part.length()))));
    }
    return example.toString();
  }

  private String group() {
    String example = firstAlternative();
    while (at < pattern.length() && pattern.charAt(at++) == '|') {
      firstAlternative();
    }
    return example;
  }

  private static String letterFor(Matcher atom) {
    if (atom == null) {
      throw new IllegalArgumentException("a line break");
    }
    Pattern one = Pattern.compile(atom.group());
    for (char letter : LETTERS.toCharArray()) {
      if (one.matcher(String.valueOf(letter)).matches()) {
        return String.valueOf(letter);
      }
    }
    return atom.group().matches("[^$^]") ? atom.group() : "";
  }

  private Matcher take(Pattern token) {
    Matcher matcher = token.matcher(pattern).region(at, pattern.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    at = matcher.end();
    return matcher;
  }
}
