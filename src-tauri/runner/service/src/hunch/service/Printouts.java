package hunch.service;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/** The lines that a method can print, with a blank for each part that is not written out. */
final class Printouts {
  private static final String BLANK = "_";
  private static final int MOST = 12;
  private static final int LONGEST = 60;
  private static final int MOST_CALLS_FOLLOWED = 200;
  private static final Pattern SPECIFIER = Pattern.compile("%[-#+ 0-9,(.$]*([a-zA-Z%])");

  private final Syntax syntax;
  private final Origins origins;
  private final ConsoleCalls console;
  private final Effects effects;
  private final Set<String> lines = new LinkedHashSet<>();
  private final Set<Element> open = new HashSet<>();

  /** What the callers so far have passed, as to a {@code say(String)}. */
  private final Map<Element, List<String>> passed = new HashMap<>();

  private int followed;

  Printouts(Syntax syntax, Origins origins, ConsoleCalls console, Effects effects) {
    this.syntax = syntax;
    this.origins = origins;
    this.console = console;
    this.effects = effects;
  }

  /** In source order, without the prompts and menus of {@code asks}. */
  List<String> of(ExecutableElement method, List<Ask> asks) {
    syntax.implementations(method).forEach(this::follow);
    return lines.stream()
        .filter(line -> line.chars().anyMatch(Character::isLetter))
        .filter(line -> asks.stream().noneMatch(ask -> isPartOf(ask, line)))
        .map(Printouts::shortened)
        .distinct()
        .limit(MOST)
        .toList();
  }

  private void follow(ExecutableElement method) {
    if (followed++ > MOST_CALLS_FOLLOWED || !open.add(method)) {
      return;
    }
    for (Tree tree : Syntax.flatten(syntax.body(method))) {
      Call call = syntax.call(tree);
      if (call == null) {
        continue;
      }
      printedBy(call).forEach(text -> text.lines().map(String::strip).forEach(lines::add));
      for (ExecutableElement callee : syntax.implementations(call.method())) {
        Set<Api.Effect> does = effects.of(callee);
        if (does.contains(Api.Effect.PRINTS) || does.contains(Api.Effect.DIALOGS)) {
          for (int i = 0; i < Math.min(callee.getParameters().size(), call.args().size()); i++) {
            passed.put(callee.getParameters().get(i), whole(call.args().get(i)));
          }
          follow(callee);
        }
      }
    }
    open.remove(method);
  }

  private List<String> printedBy(Call call) {
    if (call.args().isEmpty() || console.reads(call) != null) {
      return List.of();
    }
    if (ConsoleCalls.showsDialog(call)) {
      return whole(call.args().get(ConsoleCalls.dialogMessage(call)));
    }
    if (!console.prints(call)) {
      return List.of();
    }
    return call.name().matches("printf|format") ? formatted(call) : whole(call.args().getFirst());
  }

  /** Text that is printed on its own may have been put together elsewhere. */
  private List<String> whole(Tree expression) {
    Tree tree = Syntax.bare(expression);
    Element holder = syntax.element(tree);
    if (holder == null
        || holder.getKind() == ElementKind.PARAMETER
        || origins.givenTo(holder).isEmpty()
        || !Syntax.className(syntax.type(tree)).equals("java.lang.String")) {
      return part(tree);
    }
    return origins.givenTo(holder).stream().flatMap(each -> part(each).stream()).toList();
  }

  /** Each thing that the expression can read as. */
  private List<String> part(Tree expression) {
    Tree tree = Syntax.bare(expression);
    Object constant = syntax.constant(tree);
    if (constant instanceof String || constant instanceof Character) {
      return List.of(constant.toString());
    }
    List<String> texts = new ArrayList<>();
    Call call = syntax.call(tree);
    if (tree instanceof ConditionalExpressionTree choice) {
      texts.addAll(part(choice.getTrueExpression()));
      texts.addAll(part(choice.getFalseExpression()));
    } else if (tree instanceof BinaryTree sum
        && Syntax.className(syntax.type(sum)).equals("java.lang.String")) {
      List<String> endings = part(sum.getRightOperand());
      part(sum.getLeftOperand()).forEach(left -> endings.forEach(end -> texts.add(left + end)));
    } else if (call != null && call.is("java.lang.String", "format", "formatted")) {
      texts.addAll(formatted(call));
    } else {
      texts.addAll(passed.getOrDefault(syntax.variable(tree), List.of(BLANK)));
    }
    return texts.stream().distinct().filter(text -> text.length() < 10_000).limit(MOST).toList();
  }

  private List<String> formatted(Call call) {
    Iterator<? extends Tree> args = call.args().iterator();
    Tree pattern =
        call.name().equals("formatted") || !args.hasNext() ? call.receiver() : args.next();
    if (syntax.isA(syntax.type(pattern), "java.util.Locale")) {
      pattern = args.next();
    }
    return part(pattern).stream().map(SPECIFIER::matcher).map(Printouts::blanked).toList();
  }

  private static String blanked(Matcher specifiers) {
    return specifiers.replaceAll(
        specifier ->
            switch (specifier.group(1)) {
              case "n" -> "\n";
              case "%" -> "%";
              default -> BLANK;
            });
  }

  private static boolean isPartOf(Ask ask, String line) {
    String letters = lettersOf(line);
    return letters.equals(lettersOf(ask.prompt))
        || MenuText.options(ask.printed).entrySet().stream()
            .anyMatch(
                option ->
                    line.contains(option.getKey())
                        && !option.getValue().isEmpty()
                        && line.contains(option.getValue()));
  }

  private static String lettersOf(String text) {
    return text.replaceAll("\\P{L}", "");
  }

  private static String shortened(String line) {
    return line.codePointCount(0, line.length()) <= LONGEST
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST)).strip();
  }
}
