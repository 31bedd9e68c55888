package hunch.service.record;

import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Type;
import hunch.common.Site;
import java.util.Set;

/**
 * Where a statement stands.
 *
 * @param guard the condition that it runs under, or null
 * @param choice the switch expression that a {@code yield} gives its value to
 */
record Setting(Sites.File file, Body body, Site.Span scope, Site guard, Site choice) {
  /**
   * A method, a lambda or an initialiser.
   *
   * @param depth holds what {@code enter} returned
   * @param fieldsSet the names of the fields that it assigns anywhere
   */
  record Body(
      ClassSymbol type, boolean hasThis, Type returns, VarSymbol depth, Set<String> fieldsSet) {}

  Setting within(Site.Span inner) {
    return new Setting(file, body, inner, guard, choice);
  }

  Setting under(Site condition) {
    return condition == null ? this : new Setting(file, body, scope, condition, choice);
  }

  Setting choosing(Site switchExpression) {
    return new Setting(file, body, scope, guard, switchExpression);
  }

  /** For the part of a constructor that runs before the object exists. */
  Setting withoutThis() {
    Body early = new Body(body.type(), false, body.returns(), body.depth(), body.fieldsSet());
    return new Setting(file, early, scope, guard, choice);
  }
}
