package hunch.service;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Where the values of variables and calls may come from, regardless of the order of statements. */
final class Origins {
  private final Syntax syntax;
  private final Map<Element, List<Tree>> given = new HashMap<>();
  private final Set<Element> mentioned = new HashSet<>();

  Origins(Syntax syntax) {
    this.syntax = syntax;
    syntax.forEachPath(this::note);
  }

  private void note(TreePath path) {
    Tree tree = path.getLeaf();
    switch (tree) {
      case VariableTree variable -> give(syntax.element(tree), variable.getInitializer());
      case AssignmentTree assignment ->
          give(syntax.variable(assignment.getVariable()), assignment.getExpression());
      case EnhancedForLoopTree loop ->
          give(syntax.element(loop.getVariable()), loop.getExpression());
      case ReturnTree result -> give(returnsFrom(path), result.getExpression());
      case IdentifierTree _, MemberSelectTree _ -> mentioned.add(syntax.element(tree));
      default -> {
        Call call = syntax.call(tree);
        if (call != null && syntax.declaration(call.method()) != null) {
          List<? extends VariableElement> parameters = call.method().getParameters();
          for (int i = 0; i < Math.min(parameters.size(), call.args().size()); i++) {
            give(parameters.get(i), call.args().get(i));
          }
        }
      }
    }
  }

  private Element returnsFrom(TreePath path) {
    for (Tree enclosing : path) {
      if (enclosing instanceof MethodTree || enclosing instanceof LambdaExpressionTree) {
        return syntax.element(enclosing);
      }
    }
    return null;
  }

  private void give(Element holder, Tree value) {
    if (holder != null && value != null) {
      given.computeIfAbsent(holder, _ -> new ArrayList<>()).add(value);
    }
  }

  /** What is assigned or passed to a variable, or returned by a method. */
  List<Tree> givenTo(Element holder) {
    return given.getOrDefault(holder, List.of());
  }

  boolean isUnused(Element variable) {
    return !mentioned.contains(variable);
  }

  /** Whether {@code test} holds for the expression or for any that its value may come from. */
  boolean any(Tree expression, Predicate<Tree> test) {
    return any(expression, test, new HashSet<>());
  }

  private boolean any(Tree expression, Predicate<Tree> test, Set<Element> visited) {
    Tree tree = Syntax.bare(expression);
    if (tree == null) {
      return false;
    }
    if (test.test(tree)) {
      return true;
    }
    Call call = syntax.call(tree);
    if (call != null && wrapsStream(call)) {
      return any(call.args().getFirst(), test, visited);
    }
    Element holder = syntax.element(tree);
    return visited.add(holder)
        && givenTo(holder).stream().anyMatch(value -> any(value, test, visited));
  }

  private static boolean wrapsStream(Call call) {
    return call.constructs()
        && !call.args().isEmpty()
        && (call.owner().equals("java.util.Scanner") || call.owner().startsWith("java.io."));
  }
}
