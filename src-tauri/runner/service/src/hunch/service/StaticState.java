package hunch.service;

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

  private StaticState() {}

  static boolean existsIn(Syntax syntax) {
    return ElementFilter.fieldsIn(syntax.declared()).stream()
        .filter(
            field ->
                Syntax.is(field, Modifier.STATIC)
                    || Syntax.owner(field).getKind() == ElementKind.ENUM)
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
