package hunch.service.record;

import com.sun.tools.javac.code.Kinds;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCStatement;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeScanner;
import hunch.common.Site;
import hunch.common.Site.Deed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What a stretch of code would do, read from trees that have no hooks yet. */
final class Effects {
  private static final int MOST_EFFECTS = 12;

  private Effects() {}

  static Site.Branch branch(
      Boolean when, List<? extends JCTree> trees, Sites sites, Sites.File file) {
    Map<String, Site.Effect> firsts = new LinkedHashMap<>();
    Consumer<JCTree> note =
        tree -> {
          Site.Effect effect = effect(tree, sites, file.line(tree.pos));
          if (effect != null && firsts.size() < MOST_EFFECTS) {
            firsts.putIfAbsent(effect.deed() + effect.name(), effect);
          }
        };
    trees.forEach(tree -> forEach(tree, note));
    int line = trees.isEmpty() ? 0 : file.line(file.span(trees.getFirst()).from());
    int lastLine = trees.isEmpty() ? 0 : file.line(file.span(trees.getLast()).to());
    return new Site.Branch(when, line, lastLine, new ArrayList<>(firsts.values()));
  }

  static Set<String> fieldsSet(JCTree body) {
    Set<String> names = new HashSet<>();
    forEach(
        body,
        tree -> {
          if (assigned(tree) instanceof Symbol field && field.owner.kind == Kinds.Kind.TYP) {
            names.add(field.name.toString());
          }
        });
    return names;
  }

  /** The first variable of a loop's condition that the loop steps up or down, or null. */
  static String counter(JCTree loop, JCExpression condition) {
    Set<Symbol> stepped = new HashSet<>();
    List<String> found = new ArrayList<>();
    forEach(loop, tree -> stepped.add(assigned(tree)));
    forEach(
        condition,
        tree -> {
          if (tree instanceof JCTree.JCIdent name
              && name.type.hasTag(TypeTag.INT)
              && stepped.contains(name.sym)) {
            found.add(name.name.toString());
          }
        });
    return found.isEmpty() ? null : found.getFirst();
  }

  /** Whether later code may count on a variable that only one outcome of this test has set. */
  static boolean setsVariable(JCExpression test) {
    boolean[] found = {false};
    forEach(
        test,
        tree ->
            found[0] |= tree.hasTag(JCTree.Tag.BINDINGPATTERN) || tree.hasTag(JCTree.Tag.ASSIGN));
    return found[0];
  }

  static boolean endsInJump(JCStatement statement) {
    return switch (statement) {
      case JCTree.JCBlock block -> block.stats.nonEmpty() && endsInJump(block.stats.last());
      case JCTree.JCReturn _, JCTree.JCThrow _, JCTree.JCBreak _, JCTree.JCContinue _ -> true;
      case null, default -> false;
    };
  }

  /** What an assignment, {@code +=} or {@code ++} changes. Null for any other tree. */
  static JCExpression target(JCTree tree) {
    return switch (tree) {
      case JCTree.JCAssign assign -> TreeInfo.skipParens(assign.lhs);
      case JCTree.JCAssignOp assign -> TreeInfo.skipParens(assign.lhs);
      case JCTree.JCUnary unary when unary.getTag().isIncOrDecUnaryOp() ->
          TreeInfo.skipParens(unary.arg);
      default -> null;
    };
  }

  private static Symbol assigned(JCTree tree) {
    JCExpression target = target(tree);
    return target == null ? null : TreeInfo.symbol(target);
  }

  private static Site.Effect effect(JCTree tree, Sites sites, int line) {
    if (target(tree) instanceof JCExpression target) {
      return TreeInfo.symbol(target) instanceof Symbol variable
          ? new Site.Effect(line, Deed.SETS, Sites.nameOf(variable))
          : new Site.Effect(line, Deed.CHANGES, holder(target));
    }
    return switch (tree) {
      case JCTree.JCReturn _, JCTree.JCThrow _, JCTree.JCBreak _, JCTree.JCYield _ ->
          new Site.Effect(line, Deed.LEAVES, "");
      case JCTree.JCExpressionStatement run
          when run.expr instanceof JCTree.JCMethodInvocation call -> {
        Symbol method = TreeInfo.symbol(call.meth);
        if (sites.isStudents(method)) {
          yield new Site.Effect(line, Deed.CALLS, "");
        }
        String name = method.name.toString();
        yield name.startsWith("print") || name.equals("showMessageDialog")
            ? new Site.Effect(line, Deed.PRINTS, "")
            : new Site.Effect(line, Deed.CHANGES, holder(call.meth));
      }
      default -> null;
    };
  }

  /** The {@code rows} of {@code rows[i][j]} or {@code rows.get(i).add}. */
  private static String holder(JCTree tree) {
    return switch (tree) {
      case JCTree.JCArrayAccess element -> holder(element.indexed);
      case JCTree.JCMethodInvocation call -> holder(call.meth);
      case JCTree.JCFieldAccess member when member.sym.kind != Kinds.Kind.VAR ->
          holder(member.selected);
      default -> TreeInfo.symbol(tree) instanceof Symbol named ? Sites.nameOf(named) : "";
    };
  }

  private static void forEach(JCTree root, Consumer<JCTree> action) {
    new TreeScanner() {
      @Override
      public void scan(JCTree tree) {
        boolean runsLater = tree instanceof JCTree.JCClassDecl || tree instanceof JCTree.JCLambda;
        if (tree != null && (tree == root || !runsLater)) {
          action.accept(tree);
          tree.accept(this);
        }
      }
    }.scan(root);
  }
}
