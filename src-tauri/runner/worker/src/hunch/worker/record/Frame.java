package hunch.worker.record;

import hunch.common.Site;
import java.util.ArrayList;
import java.util.List;

/** One call that has not ended. */
final class Frame {
  private static final int MOST_RESULTS = 8;

  /** A frame at the end of a step. A caller cannot change until its callee is done. */
  record State(
      Site method, long call, int depth, Site site, Cell[] variables, Round round, State caller) {}

  /** {@code began} is the step at which the loop did. */
  record Round(Site loop, long began, long number, Round outer) {}

  /** A value that is waiting to be used. {@code cell} is where it was read from, or null. */
  record Operand(Site site, Object raw, Node node, Cell cell) {}

  final Site method;
  final long call;
  final int depth;
  final Frame caller;
  final List<Operand> operands = new ArrayList<>(4);

  /** What the methods called since the last hook have returned. */
  final List<Node> results = new ArrayList<>(0);

  Object self;
  Site site;
  Cell[] variables = {};
  Loop loop;
  Node returned;

  /** Null until it reads an array, a list or a text by index. */
  List<LoopFaults.Visits> visits;

  /** The recorder's counts of changes and of printing, when the statement began. */
  long effects;

  int printings;
  private final State callerState;

  Frame(Site method, long call, Frame caller) {
    this.method = method;
    this.call = call;
    this.caller = caller;
    this.depth = caller == null ? 1 : caller.depth + 1;
    this.callerState = caller == null ? null : caller.state();
    this.site = method;
  }

  State state() {
    return new State(
        method, call, depth, site, variables, loop == null ? null : loop.round, callerState);
  }

  /** Leaves behind the variables and the loops that do not reach as far as {@code next}. */
  void moveTo(Site next) {
    site = next;
    while (loop != null && !loop.site.span.holds(next.span)) {
      loop = loop.outer;
    }
    for (int at = variables.length - 1; at >= 0; at--) {
      if (variables[at].scope != null && !variables[at].scope.holds(next.span)) {
        Cell[] fewer = new Cell[variables.length - 1];
        System.arraycopy(variables, 0, fewer, 0, at);
        System.arraycopy(variables, at + 1, fewer, at, fewer.length - at);
        variables = fewer;
      }
    }
  }

  Cell variable(String name) {
    return name == null ? null : Cell.named(variables, name);
  }

  /** A variable keeps the scope that it was first given. */
  Cell set(String name, Object value, Node origin, Site.Span scope) {
    int at = Cell.indexOf(variables, name);
    Cell cell = new Cell(name, null, value, origin, at < 0 ? scope : variables[at].scope);
    variables = Cell.with(variables, at, cell);
    return cell;
  }

  void addResult(Node result) {
    if (results.size() == MOST_RESULTS) {
      results.removeFirst();
    }
    results.add(result);
  }

  /** Removes the operands that are waiting for {@code user}, and returns them in order. */
  Operand[] take(Site user) {
    int from = operands.size();
    while (from > 0 && operands.get(from - 1).site().parent == user.id) {
      from--;
    }
    Operand[] taken = new Operand[operands.size() - from];
    for (int at = taken.length - 1; at >= 0; at--) {
      taken[at] = operands.removeLast();
    }
    return taken;
  }

  static Operand at(Operand[] operands, int index) {
    for (Operand operand : operands) {
      if (operand.site().index == index) {
        return operand;
      }
    }
    return null;
  }

  static Object rawAt(Operand[] operands, int index) {
    return at(operands, index) instanceof Operand operand ? operand.raw() : null;
  }
}
