package hunch.worker;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** A planted bug, as the service made it. */
public record Bug(String id, int line, List<Integer> reach, Map<String, String> classes) {
  public boolean isReached(IntPredicate lineRan) {
    for (int line : reach) {
      if (lineRan.test(line)) {
        return true;
      }
    }
    return reach.isEmpty();
  }

  /** A class with the bug in it. */
  public byte[] plantIn(String className, byte[] original) {
    String changed = classes.get(className);
    return changed == null ? original : Base64.getDecoder().decode(changed);
  }
}
