package hunch.service;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.VariableElement;

/** Finds the variable that each of a program's command-line arguments is stored in. */
final class ArgumentNames {
  private static final int MAX_ARGUMENTS = 32;

  private final Syntax syntax;
  private final Origins origins;
  private final VariableElement args;
  private final List<String> names = new ArrayList<>();

  private ArgumentNames(Syntax syntax, Origins origins, VariableElement args) {
    this.syntax = syntax;
    this.origins = origins;
    this.args = args;
  }

  static List<String> of(Syntax syntax, Origins origins, VariableElement args) {
    ArgumentNames finder = new ArgumentNames(syntax, origins, args);
    syntax.forEachPath(finder::note);
    return finder.names;
  }

  private void note(TreePath path) {
    int index = indexIn(path.getLeaf());
    if (index >= 0 && index < MAX_ARGUMENTS) {
      while (names.size() <= index) {
        names.add("");
      }
      if (names.get(index).isEmpty()) {
        names.set(index, storedIn(path, index));
      }
    }
  }

  /** The {@code i} of {@code args[i]}, or -1 for any other tree. */
  private int indexIn(Tree tree) {
    return tree instanceof ArrayAccessTree access
            && syntax.constant(access.getIndex()) instanceof Integer index
            && origins.any(access.getExpression(), array -> syntax.variable(array) == args)
        ? index
        : -1;
  }

  private String storedIn(TreePath access, int index) {
    for (Tree enclosing : access) {
      if (Syntax.flatten(enclosing).stream()
          .map(this::indexIn)
          .anyMatch(other -> other >= 0 && other != index)) {
        break;
      }
      VariableElement variable =
          syntax.variable(
              enclosing instanceof AssignmentTree assignment
                  ? assignment.getVariable()
                  : enclosing instanceof VariableTree ? enclosing : null);
      if (variable != null) {
        return Syntax.name(variable);
      }
      if (enclosing instanceof StatementTree) {
        break;
      }
    }
    return "";
  }
}
