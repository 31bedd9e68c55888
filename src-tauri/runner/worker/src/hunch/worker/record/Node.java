package hunch.worker.record;

import hunch.common.Site;
import java.util.Arrays;

/** One evaluation of a site. It knows its inputs only by number, so that old ones can be let go. */
final class Node {
  private static final long[] NONE = {};

  final long id;
  final Site site;
  final long step;

  /** The step at which its frame began. */
  final long call;

  /** In the form that {@link Shadows#show} gives. */
  Object value;

  long[] inputs = NONE;
  Fault fault;
  boolean prints;
  boolean throwing;

  /** A division of whole numbers whose lost fraction this value lacks. */
  Faults.Cut cut;

  Node(long id, Site site, long step, long call) {
    this.id = id;
    this.site = site;
    this.step = step;
    this.call = call;
  }

  void uses(Node input) {
    if (input != null && input != this) {
      inputs = Arrays.copyOf(inputs, inputs.length + 1);
      inputs[inputs.length - 1] = input.id;
    }
  }

  void uses(Cell cell) {
    if (cell != null) {
      uses(cell.origin);
      uses(cell.missed);
    }
  }
}
