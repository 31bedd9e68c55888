import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.BitSet;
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
 *   <li>12,50 is one number. 1,250 has thousands, and 1,2,3 and (1,2) are lists.
 *   <li>A number or a passing word in a prompt or a menu is not a result. Nor is a stack trace.
 *   <li>"prime" is not found in "not prime".
 * </ul>
 */
final class PrintedText {
  private static final String MINUS = "(?:(?<![\\p{L}\\d)-])[-\u2212]\\p{Sc}?)?";
  private static final String THOUSANDS = "(?<!\\d,)[1-9]\\d{0,2}(?:,\\d{3}){1,9}(?!,?\\d)";
  private static final String OTHER_THOUSANDS =
      "(?<!\\d[.,])[1-9]\\d{0,2}(?:(?:\\.\\d{3}){2,9}(?:,\\d+)?|\\.\\d{3},\\d+"
          + "|(?:['\u2019\u00a0\u202f]\\d{3}){1,9}(?:[.,]\\d+)?)(?![.,]?\\d)";

  /** Not where the comma is one of several, or where brackets make a pair of the two parts. */
  private static final String DECIMAL_COMMA =
      "(?<!\\S,-?)(?<!\\d\\.)(?:(?<![\\[({]-?)\\d++,\\d++|\\d++,\\d++(?![\\])}]))"
          + "(?!\\.\\d|,\\S|,$)";

  private static final String DIGITS =
      String.format(
          "(?:%s|%s(?:\\.\\d+)?|%s|\\d+(?:\\.\\d+)?|(?<![\\p{L}\\d.])\\.\\d+)",
          OTHER_THOUSANDS, THOUSANDS, DECIMAL_COMMA);
  private static final String NUMBER = MINUS + DIGITS + "(?:[eE][-+]?\\d{1,3}(?!\\d))?";
  private static final String GRADE = "[A-Fa-f](?:\\+\\+?|[-#])(?![-+#\\p{L}\\d>])";
  private static final String WORD = "\\p{L}[\\p{L}\\p{M}\\d]*(?:['\u2019][tT]\\b)?";
  private static final Pattern TOKEN = Pattern.compile("(" + NUMBER + ")|" + GRADE + "|" + WORD);

  private static final Pattern GROUPED_BY_COMMAS = Pattern.compile("^[^\\d.]*" + THOUSANDS);
  private static final Pattern TWO_PARTS = Pattern.compile("(-?\\d+),(\\d+)");

  private static final Pattern FRAME =
      Pattern.compile(
          "(?m)(^[ \\t]+at )?(?<![\\w$.@/<>-])[\\w$.@/<>-]++"
              + "\\((?:[\\w$]+\\.java:\\d+|Native Method|Unknown Source)\\)"
              + "|^[ \\t]+\\.\\.\\. \\d+ more$");
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(?:Exception in thread \".*?\" |Caused by: |Suppressed: )?(?<![\\w$.])"
              + "[\\w$.]*(?:Exception|Error|Throwable)(?:: |$)");
  private static final Pattern EXCEPTION_NAME = pattern(".*exception|.+error");
  private static final int MOST_LINES_OF_A_MESSAGE = 10;

  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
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
  private static final Pattern FILLER = pattern("the|an?|your|my|our|its|of|s");
  private static final Pattern LINKING_WORD = pattern("is|are|was|were|be|equals");
  private static final Pattern LINKING_SIGN = Pattern.compile("[:=]|->");
  private static final Pattern CLAUSE_BREAK = Pattern.compile("[,;|]");
  private static final Pattern ARITHMETIC = pattern("[-+*/^%!()\\s\u00d7\u00f7]+");
  private static final int REACH_OF_NOT = 4;

  /** From best to worst. */
  enum Kind {
    FOUND,
    NEGATED,
    IN_PROMPT,
    IN_STACK_TRACE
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

    /** The 3 and 4 of "3,4", which may also be a pair. Otherwise null. */
    String[] parts;
  }

  private final String printed;
  private final List<Integer> reads;
  private final BitSet inFrame = new BitSet();
  private final BitSet inStackTrace = new BitSet();
  private final List<Line> lines = new ArrayList<>();
  private final List<Token> tokens = new ArrayList<>();

  /** {@code reads} holds how much had been printed each time that the program waited for input. */
  PrintedText(String printed, List<Integer> reads) {
    this.printed = printed;
    this.reads = reads;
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
    markStackTraces();
  }

  /** The best place where the text appears, or null if there is none. */
  Match find(String expected) {
    List<Token> wanted = tokensOf(expected);
    if (wanted.isEmpty()) {
      return findPunctuation(expected.trim());
    }
    return find(wanted, 0, tokens.size());
  }

  /** The same, but capitals, spacing and punctuation count. */
  Match findAsWritten(String expected) {
    Match best = null;
    Matcher place = asWritten(expected).matcher(printed);
    for (int from = 0; !isFound(best) && from < printed.length() && place.find(from); ) {
      from = place.start() + 1;
      if (!cuts(place.start()) && !cuts(place.end())) {
        best = better(best, judgeText(place.start(), place.end()));
      }
    }
    return best;
  }

  /** The best place where whole lines are exactly the text, or null. */
  Match findLine(String expected) {
    Match best = null;
    Matcher place = asWritten(withoutLastBreak(expected)).matcher(printed);
    for (int from = 0; !isFound(best) && from < printed.length() && place.find(from); ) {
      int start = place.start();
      int end = place.end();
      from = start + 1;
      boolean startsLine =
          start == 0 || reads.contains(start) || isBreak(start - 1) && !isInsideBreak(start);
      boolean endsLine =
          end == printed.length() || isBreak(end) || end > start && reads.contains(end);
      if (start < printed.length() && startsLine && endsLine) {
        Match match = match(lineAt(start), start, end);
        match.kind = inFrame.get(end - Math.min(end, 1)) ? Kind.IN_STACK_TRACE : Kind.FOUND;
        best = better(best, match);
      }
    }
    return best;
  }

  /** Whether this is all the output, with or without the prompts. */
  boolean isExactly(String expected) {
    String wanted = withoutLastBreak(expected);
    return wanted.equals(withoutPrompts()) || wanted.equals(withoutLastBreak(printed));
  }

  /** Each line break is a line feed, and a final one is left out. */
  String withoutPrompts() {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (Line line : lines) {
      if (line.asksForInput) {
        text.append(printed, from, line.start);
        from = line.start + line.text.length();
        if (isBreak(from) && !reads.contains(from)) {
          from += isInsideBreak(from + 1) ? 2 : 1;
        }
      }
    }
    return withoutLastBreak(text.append(printed, from, printed.length()).toString());
  }

  /** The lines that are not blank, a prompt, a menu or a stack trace. */
  List<String> results() {
    List<String> results = new ArrayList<>();
    for (Line line : lines) {
      if (!line.asksForInput && !inStackTrace.get(line.start + line.text.length() - 1)) {
        results.add(line.text);
      }
    }
    return results;
  }

  /** The value, if it is the one that belongs to the label where that was last printed. Or null. */
  Match findBeside(String label, String value) {
    List<Token> wanted = tokensOf(value);
    if (wanted.size() == 1 && wanted.get(0).number != null) {
      Match number = findNumberBeside(label);
      return number != null && number.number.compareTo(wanted.get(0).number) == 0 ? number : null;
    }
    for (Label place : labels(label)) {
      Match match = wanted.isEmpty() ? place.findPunctuation(value.trim()) : place.find(wanted);
      if (match != null || place.hasValue()) {
        return match;
      }
    }
    return null;
  }

  /** The number that belongs to the label where that was last printed with one, or null. */
  Match findNumberBeside(String label) {
    for (Label place : labels(label)) {
      int number = place.number();
      if (number >= 0) {
        return judge(number, number);
      }
    }
    return null;
  }

  /** Where the label was last printed, or null. */
  Match findLabel(String label) {
    List<Label> places = labels(label);
    return places.isEmpty() ? null : judge(places.get(0).first, places.get(0).last);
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

  /** The last printed number that agrees with this one to nine digits, or else this one. */
  String spelling(double number) {
    for (int i = tokens.size() - 1; i >= 0; i--) {
      BigDecimal near = tokens.get(i).number;
      double reach = Math.min(0.001, 1e-9 * Math.max(1, Math.abs(number)));
      if (near != null && Math.abs(near.doubleValue() - number) <= reach) {
        return near.toPlainString();
      }
    }
    return new BigDecimal(number, new MathContext(15)).stripTrailingZeros().toPlainString();
  }

  /** The last number that is a result, or null. */
  Match findLastNumber() {
    for (int i = tokens.size() - 1; i >= 0; i--) {
      if (tokens.get(i).number != null && isResult(i)) {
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

  /** The best match that starts at one of these tokens, or null. */
  private Match find(List<Token> wanted, int from, int to) {
    Match best = null;
    for (int first = from; first < to && !isFound(best); first++) {
      int last = endOfMatch(first, wanted);
      if (last >= 0) {
        best = better(best, judge(first, last));
      }
    }
    return best;
  }

  /** The last token of the match that starts at this one, or -1 if there is none. */
  private int endOfMatch(int first, List<Token> wanted) {
    int at = first;
    for (int i = 0; i < wanted.size(); i++, at++) {
      if (at >= tokens.size()) {
        return -1;
      } else if (isPair(wanted.get(i), tokens, at)) {
        at++;
      } else if (isPair(tokens.get(at), wanted, i)) {
        i++;
      } else if (!isSame(wanted.get(i), tokens.get(at), i > 0)) {
        return -1;
      }
    }
    return wanted.size() > 1 || !isArticle(first) ? at - 1 : -1;
  }

  private static boolean isSame(Token want, Token got, boolean checksOperator) {
    // A leading zero is written on purpose: 10:05 is not 10:5.
    if (want.number == null || got.number == null || hasLeadingZero(want.text)) {
      return want.text.equals(got.text);
    }
    return want.number.compareTo(got.number) == 0
        && !(checksOperator && areDifferentOperators(want.gapBefore, got.gapBefore));
  }

  /** Whether one side has "3,4" where the other has a 3 and a 4. */
  private static boolean isPair(Token joined, List<Token> others, int at) {
    return joined.parts != null
        && at + 1 < others.size()
        && joined.parts[0].equals(others.get(at).text)
        && joined.parts[1].equals(others.get(at + 1).text)
        && others.get(at + 1).line == others.get(at).line
        && others.get(at + 1).gapBefore.matches(",? *");
  }

  private static Pattern asWritten(String text) {
    List<String> quoted = new ArrayList<>();
    for (String line : LINE_BREAK.split(text, -1)) {
      quoted.add(Pattern.quote(line));
    }
    return Pattern.compile(String.join("(?>\\R)", quoted));
  }

  /** Whether this position is inside a word, a number, or a run such as "*****". */
  private boolean cuts(int position) {
    int next = firstTokenFrom(position);
    if (next > 0 && tokens.get(next - 1).end > position) {
      return true;
    }
    return position > 0
        && position < printed.length()
        && printed.charAt(position - 1) == printed.charAt(position)
        && !Character.isWhitespace(printed.charAt(position));
  }

  private Match judgeText(int start, int end) {
    int first = firstTokenFrom(start);
    int last = firstTokenFrom(end) - 1;
    Match match = match(lineAt(start), start, end);
    if (first <= last) {
      match.kind = judge(first, last).kind;
    }
    return match;
  }

  private int firstTokenFrom(int position) {
    int low = 0;
    for (int high = tokens.size(); low < high; ) {
      int middle = (low + high) / 2;
      if (tokens.get(middle).start < position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** A blank line, where there is no other. */
  private Line lineAt(int position) {
    for (Line line : lines) {
      if (position < line.start + line.text.length()) {
        return line;
      }
    }
    Line blank = new Line();
    blank.text = "";
    return blank;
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
      if (inStackTrace.get(match.start)) {
        match.kind = Kind.IN_STACK_TRACE;
      } else if (match.line.equals(expected)) {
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
    boolean anyInTrace = false;
    boolean anyInFrame = false;
    boolean namesException = false;
    for (Token token : tokens.subList(first, last + 1)) {
      onlyNumbers &= token.number != null;
      anyInPrompt |= token.line.asksForInput;
      allInPrompt &= token.line.asksForInput;
      saysNot |= is(NOT, token.text) || is(NO, token.text);
      anyInTrace |= inStackTrace.get(token.start);
      anyInFrame |= inFrame.get(token.start);
      namesException |= is(EXCEPTION_NAME, token.text);
    }
    Kind kind = Kind.FOUND;
    if (anyInFrame || anyInTrace && !namesException) {
      kind = Kind.IN_STACK_TRACE;
    } else if (onlyNumbers ? anyInPrompt : allInPrompt && !isMuchOfItsSentence(first, last)) {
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

  // ---- Labels ----

  /** Each place where its words stand in a sentence of a result, in order. The last comes first. */
  private List<Label> labels(String label) {
    List<Token> words = tokensOf(label);
    if (!words.stream().allMatch(PrintedText::isSmallWord)) {
      words.removeIf(PrintedText::isSmallWord);
    }
    List<Label> together = new ArrayList<>();
    List<Label> apart = new ArrayList<>();
    for (int first = tokens.size() - 1; first >= 0 && !words.isEmpty(); first--) {
      if (!isResult(first) || !isLike(words.get(0), tokens.get(first))) {
        continue;
      }
      int last = first;
      int matched = 1;
      boolean hasGap = false;
      while (matched < words.size() && continuesSentence(last + 1)) {
        Token next = tokens.get(++last);
        if (isLike(words.get(matched), next)) {
          matched++;
        } else {
          hasGap |= !isSmallWord(next);
        }
      }
      // "Not passed: 3" says nothing of how many passed.
      if (matched == words.size() && (is(NOT, words.get(0).text) || !followsNot(first, 1))) {
        (hasGap ? apart : together).add(new Label(first, last));
      }
    }
    return together.isEmpty() ? apart : together;
  }

  private static boolean isSmallWord(Token token) {
    return is(FILLER, token.text) && !token.text.equals("a") || is(LINKING_WORD, token.text);
  }

  /** "1 coin" and "2 coins" have the same label. */
  private static boolean isLike(Token want, Token got) {
    String shorter = want.text.length() < got.text.length() ? want.text : got.text;
    String longer = want.text.length() < got.text.length() ? got.text : want.text;
    return isSame(want, got, false)
        || shorter.length() > 2
            && (longer.equals(shorter + "s")
                || longer.equals(shorter + "es")
                || longer.equals(shorter.replaceAll("y$", "ies")) && shorter.endsWith("y"));
  }

  /** One place where a label was printed, as the positions of its first and last tokens. */
  private final class Label {
    final int first;
    final int last;

    /** Where its value would start, and the token after the end of its clause. */
    private final int start;

    private final int end;
    private final boolean isLinked;

    Label(int first, int last) {
      this.first = first;
      this.last = last;
      int link = last + 1;
      // In "Sum of 3, 4 and 5 is 12", the value comes after "is". In "min 3 max: 9", it does not.
      while (staysInClause(link) && !isLink(link) && !(link == last + 2 && isUnlinkedValue())) {
        link++;
      }
      isLinked = continuesLine(link) && isLink(link) || link == last + 1 && continuesBelow(link);
      start = isLinked ? link : last + 1;
      int after = isLinked ? start + 1 : start;
      while (staysInClause(after) && !(hasLinkingSign(after) && hasWordBefore(after))) {
        after++;
      }
      end = after;
    }

    /** The position of its number, or -1. */
    int number() {
      int after = start;
      while (after < end && !isNumber(after)) {
        after++;
      }
      after = after < end ? resultOfSum(after) : -1;
      int before = numberBefore();
      boolean isCounted = before >= 0 && (before == first - 1 || isBesideLink(first));
      // "6 coins 3 notes" ends with a label, and "width 3 height 4" with a number.
      boolean followsAtOnce = after == last + 1 && isNumber(end - 1);
      return after >= 0 && (isLinked || !isCounted || followsAtOnce) ? after : before;
    }

    Match find(List<Token> wanted) {
      Match after = PrintedText.this.find(wanted, start, end);
      int before = startOfClause();
      boolean standsBefore = start == end || first > before && isBesideLink(first);
      return after != null || !standsBefore ? after : PrintedText.this.find(wanted, before, first);
    }

    Match findPunctuation(String value) {
      Token word = tokens.get(last);
      String rest = word.line.text.substring(word.end - word.line.start);
      boolean isAll = rest.replaceFirst("^\\s*(?:[:=]|is )?", "").trim().equals(value);
      return isAll ? match(word.line, word.end, word.end + rest.length()) : null;
    }

    boolean hasValue() {
      return start < end || startOfClause() < first;
    }

    /** As in "6 coins", "6 gold coins" and "6 is the most". */
    private int numberBefore() {
      int words = 0;
      for (int i = first; continuesClause(i) && words < 2; i--) {
        if (isNumber(i - 1)) {
          // In "Score: 5 lives", it has a label already.
          return hasLinkingSign(i - 1) && isNumber(last + 1) && continuesLine(last + 1)
              ? -1
              : i - 1;
        }
        words += is(NEW_CLAUSE, textOf(i - 1)) ? 2 : isSmallWord(tokens.get(i - 1)) ? 0 : 1;
      }
      return -1;
    }

    /** The 7 of "3 + 4 = 7". */
    private int resultOfSum(int number) {
      for (int i = number + 1; continuesLine(i); i++) {
        String gap = tokens.get(i).gapBefore;
        if (isNumber(i) && gap.contains("=")) {
          return i;
        }
        if (!is(ARITHMETIC, gap) || !isNumber(i) && !textOf(i).equals("x")) {
          break;
        }
      }
      return number;
    }

    private boolean isUnlinkedValue() {
      return isNumber(last + 1) && !isNumber(last + 2) && !textOf(last + 2).matches("x|of");
    }

    private boolean isBesideLink(int i) {
      while (continuesClause(i) && is(FILLER, textOf(i - 1))) {
        i--;
      }
      return continuesClause(i) && is(LINKING_WORD, textOf(i - 1));
    }

    private int startOfClause() {
      int i = first;
      while (continuesClause(i) && !is(NEW_CLAUSE, textOf(i - 1))) {
        i--;
      }
      return i;
    }

    /** A comma or an "and" before a number only continues a list. */
    private boolean staysInClause(int i) {
      if (!continuesLine(i)) {
        return false;
      }
      String gap = tokens.get(i).gapBefore;
      boolean isInList =
          isNumber(i - 1) && (isNumber(i) || isNumber(i + 1) && textOf(i).equals("and"));
      boolean breaks =
          CLAUSE_BREAK.matcher(gap).find() || is(NEW_CLAUSE, textOf(i)) && isNumber(i - 1);
      return (isInList || !breaks) && (isLink(i) || !SENTENCE_BREAK.matcher(gap).find());
    }

    /** A label that ends its line with a colon has its value on the next. */
    private boolean continuesBelow(int i) {
      return i < tokens.size()
          && !continuesLine(i)
          && isResult(i)
          && tokens.get(last).line.text.trim().endsWith(":")
          && !tokens.get(i).line.text.contains(": ");
    }

    private boolean isLink(int i) {
      return hasLinkingSign(i) || is(LINKING_WORD, textOf(i));
    }

    /** The colon of 10:30 is none. */
    private boolean hasLinkingSign(int i) {
      String gap = tokens.get(i).gapBefore;
      return LINKING_SIGN.matcher(gap).find() && !(gap.equals(":") && isNumber(i - 1));
    }

    private boolean hasWordBefore(int i) {
      return !isNumber(i - 1) && !is(LINKING_WORD, textOf(i - 1));
    }

    private boolean isNumber(int i) {
      return i >= 0 && i < tokens.size() && tokens.get(i).number != null;
    }
  }

  // ---- Stack traces ----

  private boolean isResult(int i) {
    return !tokens.get(i).line.asksForInput && !inStackTrace.get(tokens.get(i).start);
  }

  private void markStackTraces() {
    Matcher frame = FRAME.matcher(printed);
    for (int previousEnd = 0; frame.find(); previousEnd = frame.end()) {
      // A list that a program cuts short may also end in "... 3 more".
      boolean isOmission = frame.group().endsWith("more");
      if (isOmission && inFrame.isEmpty()) {
        continue;
      }
      inFrame.set(frame.start(), frame.end());
      boolean isListed = isOmission || frame.group(1) != null;
      inStackTrace.set(
          isListed ? startOfHeading(previousEnd, frame.start()) : frame.start(), frame.end());
    }
  }

  /** The exception's name and message stand above its first frame. */
  private int startOfHeading(int from, int frame) {
    List<Line> above = linesOf(printed, from, frame);
    for (int i = above.size() - 1; i >= Math.max(0, above.size() - MOST_LINES_OF_A_MESSAGE); i--) {
      Line line = above.get(i);
      Matcher name = EXCEPTION.matcher(line.text);
      // "Error: too small" is the program's own word, unless the frames follow it at once.
      if (name.find() && (i == above.size() - 1 || !name.group().startsWith("Error"))) {
        return line.start + name.start();
      }
    }
    return above.isEmpty() ? frame : above.get(above.size() - 1).start;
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

  static String withoutLastBreak(String text) {
    String fed = LINE_BREAK.matcher(text).replaceAll("\n");
    return fed.endsWith("\n") ? fed.substring(0, fed.length() - 1) : fed;
  }

  private boolean isBreak(int position) {
    return position < printed.length() && is(LINE_BREAK, printed.substring(position, position + 1));
  }

  private boolean isInsideBreak(int position) {
    return printed.startsWith("\r\n", position - 1);
  }

  private static List<Token> tokensOf(String text) {
    List<Token> tokens = new ArrayList<>();
    for (Line line : linesOf(text, 0, text.length())) {
      tokens.addAll(tokensOf(line));
    }
    return tokens;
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
      Matcher pair = TWO_PARTS.matcher(token.text);
      if (pair.matches() && !GROUPED_BY_COMMAS.matcher(token.text).find()) {
        token.parts = new String[] {pair.group(1), pair.group(2)};
      }
      tokens.add(token);
    }
    return tokens;
  }

  private static BigDecimal valueOf(String number) {
    String plain = number.replace('\u2212', '-').replaceAll("[^-+\\d.,eE]", "");
    if (GROUPED_BY_COMMAS.matcher(number).find()) {
      return new BigDecimal(plain.replace(",", ""));
    }
    boolean isGroupedByDots = plain.contains(",") || plain.indexOf('.') != plain.lastIndexOf('.');
    return new BigDecimal(isGroupedByDots ? plain.replace(".", "").replace(',', '.') : plain);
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
