package hunch.service;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Decides whether one test could leave something behind in a unit's classes for the next. */
final class StaticState {
  private static final Pattern IMMUTABLE =
      Pattern.compile(
          "java\\.lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)"
              + "|java\\.(math|time)\\..*|java\\.util\\.(Locale|regex\\.Pattern)");

  private static final Pattern LOOKS =
      Pattern.compile("length|size|isEmpty|get|getOrDefault|contains.*|indexOf|format");

  private StaticState() {}

  /** The static fields that one call may leave different for the next. In doubt, a field is one. */
  static Set<VariableElement> changedIn(Syntax syntax, Chance chance) {
    Set<VariableElement> changed = new HashSet<>();
    syntax.forEachPath(
        path -> {
          VariableElement field = syntax.variable(path.getLeaf());
          if (field != null
              && !(path.getLeaf() instanceof VariableTree)
              && syntax.declaration(field) != null
              && isShared(field)
              && mayChange(syntax, chance, field, path)) {
            changed.add(field);
          }
        });
    return changed;
  }

  private static boolean mayChange(
      Syntax syntax, Chance chance, VariableElement field, TreePath use) {
    while (use.getParentPath().getLeaf() instanceof ArrayAccessTree element
        && element.getExpression() == use.getLeaf()) {
      use = use.getParentPath();
    }
    Tree value = use.getLeaf();
    TreePath parent = use.getParentPath();
    if (isAssigned(value, parent.getLeaf())) {
      // A final field is assigned only when its class starts.
      return !Syntax.is(field, Modifier.FINAL) || value instanceof ArrayAccessTree;
    }
    if (syntax.isA(field.asType(), Chance.GENERATOR)) {
      return chance.isSeeded(value);
    }
    TypeMirror obtained =
        switch (parent.getLeaf()) {
          case MemberSelectTree select when LOOKS.matcher(select.getIdentifier()).matches() ->
              syntax.type(
                  syntax.variable(select) != null ? select : parent.getParentPath().getLeaf());
          case EnhancedForLoopTree loop -> syntax.element(loop.getVariable()).asType();
          default -> syntax.type(value);
        };
    return !isImmutable(syntax.type(value)) && (obtained == null || !isImmutable(obtained));
  }

  private static boolean isAssigned(Tree value, Tree parent) {
    return switch (parent) {
      case AssignmentTree assignment -> assignment.getVariable() == value;
      case CompoundAssignmentTree assignment -> assignment.getVariable() == value;
      case UnaryTree step -> step.getKind().name().endsWith("CREMENT");
      default -> false;
    };
  }

  private static boolean isShared(VariableElement field) {
    return field.getKind().isField()
        && (Syntax.is(field, Modifier.STATIC) || Syntax.owner(field).getKind() == ElementKind.ENUM);
  }

  static boolean existsIn(Syntax syntax) {
    return ElementFilter.fieldsIn(syntax.declared()).stream()
        .filter(StaticState::isShared)
        .anyMatch(field -> !Syntax.is(field, Modifier.FINAL) || !holdsImmutable(syntax, field));
  }

  private static boolean holdsImmutable(Syntax syntax, VariableElement field) {
    Call factory = syntax.call(syntax.initializer(field));
    if (factory != null
        && factory.name().equals("of")
        && factory.owner().matches("java\\.util\\.(List|Set|Map)")) {
      return factory.args().stream().map(syntax::type).allMatch(StaticState::isImmutable);
    }
    return isImmutable(field.asType());
  }

  private static boolean isImmutable(TypeMirror type) {
    return type.getKind().isPrimitive()
        || IMMUTABLE.matcher(Syntax.className(type)).matches()
        || type instanceof DeclaredType declared
            && declared.asElement().getKind() == ElementKind.ENUM;
  }
}
