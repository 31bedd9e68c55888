package hunch.service;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;

/** Refuses code nested so deeply that javac would overflow its stack or take minutes. */
final class Nesting {
  static final int LIMIT = 500;

  private Nesting() {}

  /** Runs before parsing, whose time grows with the square of the depth of brackets. */
  static void checkBrackets(String name, String text) {
    int depth = 0;
    for (int at = 0; at < text.length(); at++) {
      switch (text.charAt(at)) {
        case '(', '[', '{' -> depth++;
        case ')', ']', '}' -> depth = Math.max(depth - 1, 0);
        case '"', '\'' -> at = endOfLiteral(text, at);
        case '/' -> at = endOfComment(text, at);
        default -> {}
      }
      if (depth > LIMIT) {
        throw tooDeep(name);
      }
    }
  }

  static void checkTree(String name, Tree root) {
    new TreeScanner<Void, Integer>() {
      @Override
      public Void scan(Tree tree, Integer depth) {
        if (depth > LIMIT) {
          throw tooDeep(name);
        }
        return super.scan(tree, depth + 1);
      }
    }.scan(root, 0);
  }

  private static int endOfLiteral(String text, int start) {
    boolean block = text.startsWith("\"\"\"", start);
    String quote = text.substring(start, start + (block ? 3 : 1));
    int at = start + quote.length();
    while (at < text.length()
        && !text.startsWith(quote, at)
        && (block || text.charAt(at) != '\n')) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at + quote.length() - 1;
  }

  private static int endOfComment(String text, int start) {
    String end = text.startsWith("//", start) ? "\n" : text.startsWith("/*", start) ? "*/" : null;
    if (end == null) {
      return start;
    }
    int at = text.indexOf(end, start + 2);
    return at < 0 ? text.length() : at + end.length() - 1;
  }

  private static Refusal tooDeep(String name) {
    return new Refusal(name + " is nested more than " + LIMIT + " levels deep.");
  }
}
