package hunch.worker.record;

import hunch.common.Site;
import java.util.function.Supplier;

/**
 * A classic fault, seen taking effect. Its text is made only if the step is kept.
 *
 * @param hint a question that leads towards the fix, and does not give it
 */
record Fault(String name, Site site, Supplier<String> text, String hint) {
  static String code(Object shown) {
    return "`" + Shown.text(shown) + "`";
  }

  static String code(Site site) {
    return "`" + site.text + "`";
  }
}
