package hunch.service;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds each {@code ==} and {@code !=} whose two sides can both be Strings. */
final class TextIdentity {
  private TextIdentity() {}

  static List<Api.Place> in(Syntax syntax) {
    Set<Api.Place> places = new LinkedHashSet<>();
    syntax.forEachPath(
        path -> {
          if (path.getLeaf() instanceof BinaryTree test
              && (test.getKind() == Tree.Kind.EQUAL_TO || test.getKind() == Tree.Kind.NOT_EQUAL_TO)
              && mayBeText(syntax, test.getLeftOperand())
              && mayBeText(syntax, test.getRightOperand())) {
            places.add(placeOf(syntax, path));
          }
        });
    return List.copyOf(places);
  }

  private static boolean mayBeText(Syntax syntax, Tree operand) {
    TypeMirror type = syntax.type(operand);
    return type != null
        && (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
        && syntax.types.isAssignable(
            syntax.elements.getTypeElement("java.lang.String").asType(),
            syntax.types.erasure(type));
  }

  private static Api.Place placeOf(Syntax syntax, TreePath path) {
    CompilationUnitTree file = path.getCompilationUnit();
    return new Api.Place(
        Syntax.source(file).path(), Syntax.line(file, syntax.start(file, path.getLeaf())));
  }
}
