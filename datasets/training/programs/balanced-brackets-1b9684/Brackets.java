public class Brackets {
  /** Tells whether every round bracket is closed, and none is closed before it is opened. */
  public static boolean isBalanced(String expression) {
    int depth = 0;
    for (char c : expression.toCharArray()) {
      if (c == '(') {
        depth++;
      } else if (c == ')') {
        depth--;
        if (depth < 0) {
          return false;
        }
      }
    }
    return depth == 0;
  }
}
