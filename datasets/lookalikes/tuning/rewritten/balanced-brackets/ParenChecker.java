import java.util.*;

public class ParenChecker {
  public boolean matches(String line) {
    Stack<Character> open = new Stack<>();
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) == '(') open.push('(');
      if (line.charAt(i) == ')') {
        if (open.empty()) return false;
        open.pop();
      }
    }
    return open.empty();
  }
}
