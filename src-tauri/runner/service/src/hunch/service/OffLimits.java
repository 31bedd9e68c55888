package hunch.service;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssertTree;
import com.sun.source.tree.CaseLabelTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** The parts of a file in which no fair test would notice a bug. */
final class OffLimits {
  private final Syntax syntax;
  private final Origins origins;
  private final ConsoleCalls console;
  private final Set<Tree> trees = new HashSet<>();

  OffLimits(Syntax syntax) {
    this.syntax = syntax;
    origins = new Origins(syntax);
    console = new ConsoleCalls(syntax, origins);
    Set<Tree> prompts = promptLiterals();
    syntax.forEachPath(
        path -> {
          note(path.getLeaf());
          if (prompts.contains(path.getLeaf())) {
            trees.add(wholePrompt(path));
          }
        });
  }

  boolean covers(TreePath path) {
    for (Tree enclosing : path) {
      if (trees.contains(enclosing)) {
        return true;
      }
    }
    return false;
  }

  private Set<Tree> promptLiterals() {
    Effects effects = new Effects(syntax, origins, console);
    Set<Tree> literals = new HashSet<>();
    for (Element element : syntax.declared()) {
      if (element instanceof ExecutableElement method
          && effects.of(method).contains(Api.Effect.READS)) {
        Dialogue dialogue = new Dialogue();
        new DialogueTracer(syntax, origins, console, effects, dialogue).trace(method);
        literals.addAll(dialogue.promptLiterals);
      }
    }
    return literals;
  }

  /** The literal with whatever is joined to it, and the call that prints it. */
  private Tree wholePrompt(TreePath literal) {
    TreePath path = literal;
    while (buildsText(path.getParentPath().getLeaf())) {
      path = path.getParentPath();
    }
    return path.getLeaf();
  }

  private boolean buildsText(Tree tree) {
    Call call = syntax.call(tree);
    return call == null
        ? tree.getKind() == Tree.Kind.PLUS || tree instanceof ParenthesizedTree
        : console.prints(call) || call.is("java.lang.String", "format");
  }

  private void note(Tree tree) {
    switch (tree) {
      case AnnotationTree _, AssertTree _, CaseLabelTree _ -> trees.add(tree);
      case VariableTree variable when variable.getName().contentEquals("serialVersionUID") ->
          trees.add(tree);
      default -> {
        if (syntax.call(tree) instanceof Call call) {
          noteCall(tree, call);
        }
      }
    }
  }

  private void noteCall(Tree tree, Call call) {
    if (call.constructs()
        && syntax.isA(Syntax.owner(call.method()).asType(), "java.lang.Throwable")) {
      call.args().forEach(this::noteMessage);
    } else if (call.is("java.util.Objects", "requireNonNull")) {
      call.args().stream().skip(1).forEach(this::noteMessage);
    } else if (call.exits() || call.is("java.util.ArrayList", "<init>") && isJustLiterals(call)) {
      trees.addAll(call.args());
    } else if (ConsoleCalls.showsDialog(call)) {
      call.args().stream().skip(ConsoleCalls.dialogMessage(call) + 1).forEach(trees::add);
    } else if (isHousekeeping(call)) {
      trees.add(tree);
    } else if (console.prints(call)) {
      noteLayout(tree, call);
    }
  }

  private void noteMessage(Tree argument) {
    origins.any(
        argument,
        origin -> {
          if (Syntax.className(syntax.type(origin)).equals("java.lang.String")) {
            trees.add(origin);
          }
          return false;
        });
  }

  /** Output is matched by its words and numbers, so rules and blank lines go unseen. */
  private void noteLayout(Tree tree, Call call) {
    for (Tree argument : call.args()) {
      Syntax.flatten(argument).stream().filter(OffLimits::isLayout).forEach(trees::add);
    }
    if (call.args().stream().allMatch(OffLimits::isLayout) && !isDrawing(call)) {
      trees.add(tree);
    }
  }

  /** A single mark, as in a row of stars, is the result itself. */
  private static boolean isDrawing(Call call) {
    return call.args().size() == 1
        && call.args().getFirst() instanceof LiteralTree literal
        && literal.getValue().toString().strip().length() == 1;
  }

  private static boolean isLayout(Tree tree) {
    return tree instanceof LiteralTree literal
        && literal.getValue() instanceof String text
        && text.chars().noneMatch(Character::isLetterOrDigit);
  }

  private static boolean isJustLiterals(Call call) {
    return call.args().stream().allMatch(LiteralTree.class::isInstance);
  }

  private boolean isHousekeeping(Call call) {
    return syntax.declaration(call.method()) == null
        && (call.name().matches("printStackTrace|sleep|flush")
            || call.is("java.util.Scanner", "close")
            || call.is("java.io.BufferedReader", "close"));
  }
}
