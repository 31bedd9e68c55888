package hunch.service;

import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What tracing can tell about the value of an expression. Null stands for nothing at all. */
sealed interface Known {
  /** A constant, or the literal parts of a string, with the literals that they were written as. */
  record Text(String text, boolean whole, Set<Tree> literals) implements Known {
    static final Text NEWLINE = new Text("\n", true, Set.of());
  }

  /** What was typed. {@code converted}: this very expression parsed it. */
  record Answer(Ask ask, boolean converted) implements Known {}

  /** A boolean. {@code subject} is the ask that it is about, if it is about just one. */
  record Check(Condition condition, Ask subject) implements Known {}

  /** Whether there is more input, or input of some kind. */
  record Peek() implements Known {}

  static String text(Known value) {
    return value instanceof Text known ? known.text() : "";
  }

  static Set<Tree> literals(Known value) {
    return value instanceof Text known ? known.literals() : Set.of();
  }

  static Condition condition(Known value) {
    return value instanceof Check check ? check.condition() : Condition.UNKNOWN;
  }

  static Text joined(Known left, Known right) {
    String text = text(left) + text(right);
    // A string that is doubled again and again would otherwise fill the heap.
    int limit = 10_000;
    boolean whole = left instanceof Text a && a.whole() && right instanceof Text b && b.whole();
    Set<Tree> literals = new HashSet<>(literals(left));
    literals.addAll(literals(right));
    return new Text(
        text.substring(Math.max(text.length() - limit, 0)),
        whole && text.length() <= limit,
        literals);
  }

  /** Compares an answer with a constant, either way round. */
  static Known equal(Known left, Known right) {
    if (left instanceof Text && right instanceof Answer) {
      return equal(right, left);
    }
    return left instanceof Answer answer && right instanceof Text constant && constant.whole()
        ? new Check(Condition.answered(answer.ask(), constant.text()), answer.ask())
        : null;
  }

  static Known ordered(Known left, Known right, IntPredicate test) {
    if (left instanceof Text && right instanceof Answer) {
      return ordered(right, left, order -> test.test(-order));
    }
    return left instanceof Answer answer && right instanceof Text constant
        ? new Check(Condition.ordered(answer.ask(), constant.text(), test), null)
        : null;
  }

  static Known not(Known value) {
    return switch (value) {
      case Check check -> new Check(check.condition().not(), check.subject());
      case Peek peek -> peek;
      case null, default -> null;
    };
  }

  /** What {@code String.format} gives, with whatever is unknown left out. */
  static Text formatted(Known pattern, List<Known> args) {
    Iterator<Known> values = args.iterator();
    String text =
        Pattern.compile("%[-#+ 0-9,(.$]*([a-zA-Z%])")
            .matcher(text(pattern))
            .replaceAll(
                specifier ->
                    switch (specifier.group(1)) {
                      case "n" -> "\n";
                      case "%" -> "%";
                      default ->
                          Matcher.quoteReplacement(values.hasNext() ? text(values.next()) : "");
                    });
    Set<Tree> literals = new HashSet<>(literals(pattern));
    args.forEach(arg -> literals.addAll(literals(arg)));
    return joined(new Text(text, false, literals), null);
  }
}
