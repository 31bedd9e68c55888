package hunch.service;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a program has printed and asked so far, and the branches and loops that it is in. */
final class Dialogue {
  /** What is on the screen at some point of the program. */
  record Screen(Known.Text text, String lastPrompt, boolean newlineLeft) {
    String printed() {
      return Known.text(text);
    }
  }

  /** A jump that skips the rest of {@code scope} unless {@code untaken} holds. */
  private record Jump(Object scope, Condition untaken) {}

  private static final int MAX_PROMPT = 200;

  boolean readsToEnd;
  Screen screen = new Screen(null, "", false);

  /** The string literals that make up prompts and menus. */
  final Set<Tree> promptLiterals = new HashSet<>();

  private final List<Ask> asks = new ArrayList<>();
  private final List<Condition> guards = new ArrayList<>();
  private final List<Jump> jumps = new ArrayList<>();
  private final List<Object> loops = new ArrayList<>();

  /** In the order that they run, with a question that a loop asks again listed once. */
  List<Ask> asks() {
    return asks.stream().filter(ask -> ask.original() == ask).toList();
  }

  int mark() {
    return asks.size();
  }

  List<Ask> since(int mark) {
    return asks.subList(mark, asks.size());
  }

  void print(Known text) {
    screen =
        new Screen(Known.joined(screen.text(), text), screen.lastPrompt(), screen.newlineLeft());
  }

  Ask ask(Api.ReadKind kind, boolean leavesNewline) {
    String prompt = screen.printed().isBlank() ? screen.lastPrompt() : promptIn(screen.printed());
    Ask ask =
        new Ask(
            kind,
            prompt,
            screen.printed(),
            List.copyOf(guards),
            jumps.stream().map(Jump::untaken).toList(),
            new HashSet<>(loops));
    asks.add(ask);
    boolean menu = !MenuText.options(screen.printed()).isEmpty();
    Known.literals(screen.text()).stream()
        .filter(literal -> menu || isPartOf(literal, prompt))
        .forEach(promptLiterals::add);
    screen = new Screen(null, prompt, leavesNewline);
    return ask;
  }

  private static boolean isPartOf(Tree literal, String prompt) {
    return Arrays.stream(
            String.valueOf(((LiteralTree) literal).getValue()).split("\\R|%\\S*?[a-z]"))
        .map(part -> part.strip().replaceAll("\\s+", " "))
        .anyMatch(part -> !part.isEmpty() && prompt.contains(part));
  }

  void skipRestOfLine() {
    screen = new Screen(screen.text(), screen.lastPrompt(), false);
  }

  /** The last line with words in it, so that a bare "> " gives way to the question above it. */
  private static String promptIn(String printed) {
    List<String> lines =
        printed
            .lines()
            .map(line -> line.strip().replaceAll("\\s+", " "))
            .filter(line -> !line.isEmpty())
            .toList();
    String prompt =
        lines.reversed().stream()
            .filter(line -> line.chars().anyMatch(Character::isLetter))
            .findFirst()
            .orElse(lines.getLast());
    return prompt.codePointCount(0, prompt.length()) > MAX_PROMPT
        ? prompt.substring(prompt.offsetByCodePoints(prompt.length(), -MAX_PROMPT))
        : prompt;
  }

  void enterBranch(Condition condition) {
    guards.add(
        new Condition() {
          /** A branch that holds the menu itself has been taken, whatever its condition. */
          @Override
          public Truth given(Ask choice, String key) {
            return choice.guards.contains(this) ? Truth.YES : condition.given(choice, key);
          }
        });
  }

  void leaveBranch() {
    guards.removeLast();
  }

  /** The condition under which the present point is reached. */
  Condition here() {
    return Condition.all(guards);
  }

  void enterLoop(Object loop) {
    loops.add(loop);
  }

  void leaveLoop() {
    endScope(loops.removeLast());
  }

  /** Skips the rest of {@code scope} when {@code condition} holds at the present point. */
  void jump(Object scope, Condition condition) {
    jumps.add(new Jump(scope, Condition.all(List.of(here(), condition)).not()));
  }

  void endScope(Object scope) {
    jumps.removeIf(jump -> jump.scope() == scope);
  }
}
