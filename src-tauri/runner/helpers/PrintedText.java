import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides whether a program printed something, the way a person reading the screen would.
 *
 * <ul>
 *   <li>Words match whole. Case, spacing and the punctuation between words do not matter.
 *   <li>Numbers match whole and by value: 300 is $300.00, and 35 is not in 350.
 *   <li>A number or a passing word in a prompt or a menu is not a result.
 *   <li>"prime" is not found in "not prime".
 * </ul>
 */
final class PrintedText {
  private static final String MINUS = "(?:(?<![\\p{L}\\d)-])-\\p{Sc}?)?";
  private static final String THOUSANDS = "(?<!\\d,)[1-9]\\d{0,2}(?:,\\d{3}){1,9}(?!,?\\d)";
  private static final String DIGITS =
      "(?:(?:" + THOUSANDS + "|\\d+)(?:\\.\\d+)?|(?<![\\p{L}\\d.])\\.\\d+)";
  private static final String NUMBER = MINUS + DIGITS + "(?:[eE][-+]?\\d{1,3}(?!\\d))?";
  private static final String GRADE = "[A-Fa-f](?:\\+\\+?|[-#])(?![-+#\\p{L}\\d>])";
  private static final String WORD = "\\p{L}[\\p{L}\\p{M}\\d]*(?:['\u2019][tT]\\b)?";
  private static final Pattern TOKEN = Pattern.compile("(" + NUMBER + ")|" + GRADE + "|" + WORD);

  private static final Pattern LINE = Pattern.compile(".+");
  private static final Pattern LETTER = Pattern.compile("\\p{L}");
  private static final Pattern ASKS =
      pattern(
          "[?:>]\\s*(?:[(\\[][^()]{0,40}[)\\]]\\s*)?$|^\\W*(?:enter|type|choose|please|select"
              + "|pick|press|(?:input|guess|give) (?:an?|the|your|me)|how (?:many|much)|what is) ");
  private static final Pattern MENU_ITEM =
      pattern(
          "^\\W{0,8}(?:(\\d{1,2}|[a-z])\\s*(?:[.):\\]]|->?|=>?)\\s*\\p{L}"
              + "|(?:press|enter|type) \\w+ (?:to|for) )");
  private static final Pattern MENU_ON_ONE_LINE = pattern("\\b1[.)] ?\\p{L}.*\\b2[.)] ?\\p{L}");
  private static final Pattern SENTENCE_BREAK = pattern("[.!?]\\W*\\s");
  private static final Pattern RETRY = pattern("try|please|enter|guess|choose");
  private static final Pattern NOT =
      pattern(
          "not|never|cannot|neither|nor|unable|(?:is|are|was|were|do|does|did|ca|wo|has|have|had"
              + "|could|would|should|must|ai)nt");
  private static final Pattern NO = pattern("no|non|without");
  private static final Pattern NEW_CLAUSE = pattern("but|and|so|because|then");
  private static final Pattern HELPING_VERB = pattern("is|are|was|can|will|do|does|did|has|have");
  private static final Pattern SAME_CLAUSE = pattern("[ \\t\"'*]*|-");
  private static final Pattern ANSWERED_NO = pattern(" *[:?=]+ *(?:false|no)[.! ]*$");
  private static final Pattern OPERATOR = pattern("[-+*/<>=]{1,2}");
  private static final int REACH_OF_NOT = 4;

  /** From best to worst. */
  enum Kind {
    FOUND,
    NEGATED,
    IN_PROMPT
  }

  /** A place in the printed text. */
  static final class Match {
    Kind kind;
    int start;
    int end;
    String line;
    BigDecimal number;
  }

  private static final class Line {
    int start;
    String text;
    boolean asksForInput;
  }

  /** A word or a number. */
  private static final class Token {
    Line line;
    int start;
    int end;
    String gapBefore;
    String text;
    BigDecimal number;
  }

  private final String printed;
  private final List<Line> lines = new ArrayList<>();
  private final List<Token> tokens = new ArrayList<>();

  /** {@code reads} holds how much had been printed each time that the program waited for input. */
  PrintedText(String printed, List<Integer> reads) {
    this.printed = printed;
    Set<String> menuLines = new HashSet<>();
    int start = 0;
    for (int read : reads) {
      List<Line> beforeRead = linesOf(printed, start, read);
      markPrompt(beforeRead, printed.lastIndexOf('\n', read - 1));
      findMenu(beforeRead, menuLines);
      lines.addAll(beforeRead);
      start = read;
    }
    lines.addAll(linesOf(printed, start, printed.length()));
    for (Line line : lines) {
      line.asksForInput |= menuLines.contains(line.text);
      tokens.addAll(tokensOf(line));
    }
  }

  /** The best place where the text appears, or null if there is none. */
  Match find(String expected) {
    List<Token> wanted = new ArrayList<>();
    for (Line line : linesOf(expected, 0, expected.length())) {
      wanted.addAll(tokensOf(line));
    }
    if (wanted.isEmpty()) {
      return findPunctuation(expected.trim());
    }
    Match best = null;
    for (int first = 0; first + wanted.size() <= tokens.size() && !isFound(best); first++) {
      if (appearsAt(first, wanted)) {
        best = better(best, judge(first, first + wanted.size() - 1));
      }
    }
    return best;
  }

  /** The best place with a number that rounds to the expected one, or null. */
  Match findAbout(String expected) {
    BigDecimal wanted = valueOf(expected);
    BigDecimal halfLastDigit = BigDecimal.valueOf(5, wanted.scale() + 1);
    Match best = null;
    for (int i = 0; i < tokens.size(); i++) {
      BigDecimal number = tokens.get(i).number;
      if (number != null && number.subtract(wanted).abs().compareTo(halfLastDigit) <= 0) {
        best = better(best, judge(i, i));
      }
    }
    return best;
  }

  /** The last number that is a result, or null. */
  Match findLastNumber() {
    for (int i = tokens.size() - 1; i >= 0; i--) {
      if (tokens.get(i).number != null && !tokens.get(i).line.asksForInput) {
        return match(Kind.FOUND, tokens.get(i), tokens.get(i));
      }
    }
    return null;
  }

  /** The first line that is not blank, a prompt or a menu, or null. */
  Match findAnything() {
    Match best = null;
    for (Line line : lines) {
      best = better(best, match(line, line.start, line.start + line.text.length()));
    }
    return best;
  }

  // ---- Comparing ----

  private boolean appearsAt(int first, List<Token> wanted) {
    for (int i = 0; i < wanted.size(); i++) {
      Token want = wanted.get(i);
      Token got = tokens.get(first + i);
      // A leading zero is written on purpose: 10:05 is not 10:5.
      boolean byValue = want.number != null && got.number != null && !hasLeadingZero(want.text);
      if (byValue ? want.number.compareTo(got.number) != 0 : !want.text.equals(got.text)) {
        return false;
      }
      if (i > 0 && byValue && areDifferentOperators(want.gapBefore, got.gapBefore)) {
        return false;
      }
    }
    return wanted.size() > 1 || !isArticle(first);
  }

  private static boolean hasLeadingZero(String number) {
    return number.length() > 1 && number.charAt(0) == '0' && Character.isDigit(number.charAt(1));
  }

  private static boolean areDifferentOperators(String one, String other) {
    return is(OPERATOR, one.trim())
        && is(OPERATOR, other.trim())
        && !one.trim().equals(other.trim());
  }

  /** The "a" of "You got a B" is not the grade A. */
  private boolean isArticle(int i) {
    return printed.startsWith("a ", tokens.get(i).start)
        && continuesClause(i)
        && continuesClause(i + 1)
        && tokens.get(i - 1).text.length() > 1
        && tokens.get(i - 1).number == null;
  }

  /** Text such as "***" has to match a whole run, not a part of "*****". */
  private Match findPunctuation(String expected) {
    if (expected.isEmpty() || lines.isEmpty()) {
      return null;
    }
    List<String> runs = new ArrayList<>();
    for (String run : expected.split("\\s+")) {
      runs.add(Pattern.quote(run));
    }
    String symbol = "[" + expected.replaceAll("\\s", "").replaceAll("\\p{Punct}", "\\\\$0") + "]";
    String space = runs.size() > 1 ? " ?" : "";
    String whole =
        "(?<!" + symbol + space + ")" + String.join("\\s+", runs) + "(?!" + space + symbol + ")";
    Matcher matcher = Pattern.compile(whole).matcher(printed);
    Match best = null;
    int lineNumber = 0;
    while (!isFound(best) && matcher.find()) {
      while (lineNumber + 1 < lines.size() && lines.get(lineNumber + 1).start <= matcher.start()) {
        lineNumber++;
      }
      Match match = match(lines.get(lineNumber), matcher.start(), matcher.end());
      if (match.line.equals(expected)) {
        match.kind = Kind.FOUND;
      }
      best = better(best, match);
    }
    return best;
  }

  private Match judge(int first, int last) {
    boolean onlyNumbers = true;
    boolean anyInPrompt = false;
    boolean allInPrompt = true;
    boolean saysNot = false;
    for (Token token : tokens.subList(first, last + 1)) {
      onlyNumbers &= token.number != null;
      anyInPrompt |= token.line.asksForInput;
      allInPrompt &= token.line.asksForInput;
      saysNot |= is(NOT, token.text) || is(NO, token.text);
    }
    Kind kind = Kind.FOUND;
    if (onlyNumbers ? anyInPrompt : allInPrompt && !isMuchOfItsSentence(first, last)) {
      kind = Kind.IN_PROMPT;
    } else if (onlyNumbers ? followsNot(first, 1) : !saysNot && isNegated(first, last)) {
      kind = Kind.NEGATED;
    }
    return match(kind, tokens.get(first), tokens.get(last));
  }

  private boolean isMuchOfItsSentence(int first, int last) {
    int start = first;
    while (continuesSentence(start)) {
      start--;
    }
    int end = last + 1;
    while (continuesSentence(end)) {
      end++;
    }
    int matched = last + 1 - first;
    // The "Invalid input." of "Invalid input. Try again:" is news, though it shares the line.
    boolean isNews = continuesLine(end) && !tokens.get(end).gapBefore.contains("?");
    return matched >= 3 || 2 * matched > end - start || start == first && (matched >= 2 || isNews);
  }

  // ---- Negation ----

  private boolean isNegated(int first, int last) {
    Token end = tokens.get(last);
    String restOfLine = end.line.text.substring(end.end - end.line.start);
    return followsNot(first, REACH_OF_NOT)
        || continuesClause(first) && is(NO, tokens.get(first - 1).text)
        || continuesClause(first - 1) && textOf(first - 2, first - 1).equals("no longer")
        || continuesClause(last + 1) && is(HELPING_VERB, end.text) && is(NOT, textOf(last + 1))
        || ANSWERED_NO.matcher(restOfLine).lookingAt();
  }

  private boolean followsNot(int first, int reach) {
    for (int i = first; i > first - reach && continuesClause(i); i--) {
      if (is(NOT, textOf(i - 1))) {
        return true;
      }
      if (is(NEW_CLAUSE, textOf(i - 1))) {
        return false;
      }
    }
    return false;
  }

  private boolean continuesLine(int i) {
    return i > 0 && i < tokens.size() && tokens.get(i).line == tokens.get(i - 1).line;
  }

  private boolean continuesClause(int i) {
    return continuesLine(i) && is(SAME_CLAUSE, tokens.get(i).gapBefore);
  }

  private boolean continuesSentence(int i) {
    if (!continuesLine(i)) {
      return false;
    }
    Token token = tokens.get(i);
    boolean followsMenuKey = !continuesLine(i - 1) && MENU_ITEM.matcher(token.line.text).find();
    boolean asksAgain = token.gapBefore.contains(",") && is(RETRY, token.text);
    return !followsMenuKey && !asksAgain && !SENTENCE_BREAK.matcher(token.gapBefore).find();
  }

  private String textOf(int... positions) {
    List<String> words = new ArrayList<>();
    for (int position : positions) {
      words.add(tokens.get(position).text);
    }
    return String.join(" ", words);
  }

  // ---- Prompts and menus ----

  private static void markPrompt(List<Line> beforeRead, int lastLineBreak) {
    boolean found = false;
    for (int i = beforeRead.size() - 1; i >= 0; i--) {
      Line line = beforeRead.get(i);
      boolean hasWords = LETTER.matcher(line.text).find();
      boolean asks = ASKS.matcher(line.text).find();
      if (line.start > lastLineBreak) {
        // Bare numbers with no line break after them are results that the next read came upon.
        line.asksForInput = hasWords || asks;
        found |= hasWords;
      } else {
        line.asksForInput = !found && asks;
        return;
      }
    }
  }

  /** A menu is the last numbered list before a read. An earlier list is a result. */
  private static void findMenu(List<Line> beforeRead, Set<String> menuLines) {
    List<String> items = new ArrayList<>();
    boolean reachedFirstItem = false;
    for (int i = beforeRead.size() - 1; i >= 0; i--) {
      String text = beforeRead.get(i).text;
      Matcher item = MENU_ITEM.matcher(text);
      if (MENU_ON_ONE_LINE.matcher(text).find()) {
        menuLines.add(text);
      } else if (item.find() && (!reachedFirstItem || "0".equals(item.group(1)))) {
        items.add(text);
        reachedFirstItem |= "1".equals(item.group(1));
      } else if (items.size() > 1) {
        break;
      } else {
        items.clear();
        reachedFirstItem = false;
      }
    }
    if (items.size() > 1) {
      menuLines.addAll(items);
    }
  }

  // ---- Splitting ----

  private static List<Line> linesOf(String text, int start, int end) {
    List<Line> lines = new ArrayList<>();
    Matcher matcher = LINE.matcher(text).region(start, end);
    while (matcher.find()) {
      Line line = new Line();
      line.start = matcher.start();
      line.text = matcher.group();
      if (!line.text.trim().isEmpty()) {
        lines.add(line);
      }
    }
    return lines;
  }

  private static List<Token> tokensOf(Line line) {
    List<Token> tokens = new ArrayList<>();
    Matcher matcher = TOKEN.matcher(line.text);
    for (int previousEnd = 0; matcher.find(); previousEnd = matcher.end()) {
      Token token = new Token();
      token.line = line;
      token.start = line.start + matcher.start();
      token.end = line.start + matcher.end();
      token.gapBefore = line.text.substring(previousEnd, matcher.start());
      token.text = matcher.group().toLowerCase(Locale.ROOT).replace("'", "").replace("\u2019", "");
      token.number = matcher.group(1) == null ? null : valueOf(matcher.group(1));
      tokens.add(token);
    }
    return tokens;
  }

  private static BigDecimal valueOf(String number) {
    return new BigDecimal(number.replaceAll("[,\\s\\p{Sc}]", ""));
  }

  private static Match match(Kind kind, Token first, Token last) {
    Match match = match(first.line, first.start, last.end);
    match.kind = kind;
    match.number = first.number;
    return match;
  }

  private static Match match(Line line, int start, int end) {
    Match match = new Match();
    match.kind = line.asksForInput ? Kind.IN_PROMPT : Kind.FOUND;
    match.start = start;
    match.end = end;
    match.line = line.text.trim();
    return match;
  }

  private static boolean isFound(Match match) {
    return match != null && match.kind == Kind.FOUND;
  }

  private static Match better(Match best, Match other) {
    return best == null || other.kind.compareTo(best.kind) < 0 ? other : best;
  }

  private static boolean is(Pattern pattern, String text) {
    return pattern.matcher(text).matches();
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }
}
