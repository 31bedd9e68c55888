// Week 9 lab
public class BracketDepth {
  public static int deepest(String expression) {
    int depth = 0, most = 0;
    for (char c : expression.toCharArray()) {
      if (c == '(') most = Math.max(most, ++depth);
      if (c == ')') depth--;
    }
    return most;
  }
}
