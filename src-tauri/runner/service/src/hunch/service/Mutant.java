package hunch.service;

import java.util.List;

/**
 * A bug that could be planted.
 *
 * @param member tells apart overloads, and members of different classes
 * @param region the code to copy in order to compile it along with others, or null if it needs a
 *     compile of its own
 * @param sharers the other files that hold a copy of the constant that it changes
 */
record Mutant(
    String id,
    int line,
    String method,
    String member,
    String before,
    String after,
    List<Integer> reach,
    Edit edit,
    Region region,
    List<Source> sharers) {

  /** A method's statements, or else one literal of a field's initial value. */
  record Region(int start, int end, boolean statements) {}
}
