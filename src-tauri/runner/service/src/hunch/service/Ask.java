package hunch.service;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** One place at which a program takes typed input, with what has been learnt about it so far. */
final class Ask {
  final String prompt;

  /** Everything printed since the ask before. */
  final String printed;

  /** The conditions of the branches that it is in. */
  final List<Condition> guards;

  /** Conditions that must also hold, or the program would have jumped past it. */
  final List<Condition> stillRunning;

  /** One marker for each loop that it is in. */
  final Set<Object> loops;

  /** The constants that its answer is compared with, in lower case. */
  final Set<String> comparedWith = new LinkedHashSet<>();

  Api.ReadKind kind;
  String variable;
  private Ask original = this;

  Ask(
      Api.ReadKind kind,
      String prompt,
      String printed,
      List<Condition> guards,
      List<Condition> stillRunning,
      Set<Object> loops) {
    this.kind = kind;
    this.prompt = prompt;
    this.printed = printed;
    this.guards = guards;
    this.stillRunning = stillRunning;
    this.loops = loops;
  }

  /** Records that this only asks again what {@code earlier} asked before the loop. */
  void repeats(Ask earlier) {
    original = earlier.original();
    original.loops.addAll(loops);
    original.comparedWith.addAll(comparedWith);
  }

  Ask original() {
    return original == this ? this : original.original();
  }

  /** A line that is parsed as a number stays a line if a word such as "done" is also an answer. */
  Api.ReadKind answerKind() {
    boolean takesWords = comparedWith.stream().anyMatch(key -> key.matches("\\p{L}.*"));
    return takesWords && (kind == Api.ReadKind.INT || kind == Api.ReadKind.DECIMAL)
        ? Api.ReadKind.LINE
        : kind;
  }

  Api.Read toRead() {
    return toRead(!loops.isEmpty(), !guards.isEmpty(), null);
  }

  Api.Read toRead(boolean repeats, boolean optional, Boolean choice) {
    return new Api.Read(
        answerKind(), prompt, Objects.requireNonNullElse(variable, ""), repeats, optional, choice);
  }
}
