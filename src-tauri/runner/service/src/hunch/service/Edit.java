package hunch.service;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;

/**
 * A change to one line of the target's text that plants one bug.
 *
 * @param site the tree that it changes
 * @param change what it does, in a beginner's words
 */
record Edit(TreePath site, Kind kind, int start, int end, String replacement, String change) {
  enum Kind {
    BOUNDARY,
    OPERATOR,
    CONDITION,
    RETURN_VALUE,
    NUMBER,
    REMOVED_CALL,
    STRING
  }

  /** The text between two positions that enclose this edit, with it applied. */
  String applyTo(String text, int from, int to) {
    return text.substring(from, start) + replacement + text.substring(end, to);
  }

  /** The path to the method, field or initialiser block that it is in. */
  TreePath member() {
    TreePath path = site;
    while (!(path.getParentPath().getLeaf() instanceof ClassTree)) {
      path = path.getParentPath();
    }
    return path;
  }
}
