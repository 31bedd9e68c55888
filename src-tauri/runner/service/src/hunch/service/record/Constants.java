package hunch.service.record;

import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.TreeInfo;
import hunch.common.Site;
import java.util.ArrayList;
import java.util.List;

/** The parts of an expression that javac works out itself, such as {@code 3 / 2}. */
final class Constants {
  /** Constants that are defined by each other could otherwise make ever more sites. */
  private static final int MOST_DEFINITIONS_DEEP = 3;

  private Constants() {}

  static Site site(JCExpression tree, Site parent, int index, Sites sites, Sites.File file) {
    return site(tree, parent, index, sites, file, MOST_DEFINITIONS_DEEP);
  }

  private static Site site(
      JCExpression whole, Site parent, int index, Sites sites, Sites.File file, int depth) {
    JCExpression tree = TreeInfo.skipParens(whole);
    List<JCExpression> operands =
        switch (tree) {
          case JCTree.JCBinary both -> List.of(both.lhs, both.rhs);
          case JCTree.JCUnary one when !(one.arg instanceof JCTree.JCLiteral) -> List.of(one.arg);
          case JCTree.JCTypeCast cast -> List.of(cast.expr);
          default -> List.of();
        };
    Symbol named = TreeInfo.symbol(tree);
    Site.Kind plain = operands.isEmpty() && named == null ? Site.Kind.LITERAL : Site.Kind.OPERATION;
    Site site = withValue(sites.add(plain, file, tree, parent, index), tree);
    site.op = named == null ? Expressions.operator(tree) : "name";
    site.name = named == null ? null : named.name.toString();
    for (JCExpression operand : operands) {
      site.parts.add(site(operand, site, site.parts.size(), sites, file, depth).id);
    }
    if (depth > 0 && sites.constants.get(named) instanceof Sites.Declared(var home, var declared)) {
      Site definition = withValue(sites.add(Site.Kind.DEFINE, home, declared, site, 0), tree);
      definition.name = definition.text = declared.name.toString();
      definition.parts.add(site(declared.init, definition, 0, sites, home, depth - 1).id);
      site.parts.add(definition.id);
    }
    return site;
  }

  private static Site withValue(Site site, JCExpression tree) {
    site.type = tree.type.tsym.name.toString();
    site.value = tree.type.stringValue();
    site.parts = new ArrayList<>();
    return site;
  }
}
