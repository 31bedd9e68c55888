package hunch.worker.record;

import static hunch.worker.record.Fault.code;

import hunch.common.Site;
import hunch.worker.record.Frame.Operand;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.ConcurrentModificationException;
import java.util.LinkedList;
import java.util.List;

/** The classic faults of loops: one round short, one over, and removing while going through. */
final class LoopFaults {
  private static final int MOST_SEQUENCES = 4;
  private static final int LONGEST_FOLLOWED = 10_000;
  private static final String REMOVING = "Removing while looping";
  private static final String REMOVING_HINT =
      "What happens to the elements after the one that is removed, and to the loop's place among"
          + " them?";

  /** The places of one array, list or text that a call has used. */
  static final class Visits {
    final Object sequence;
    final Site named;
    final BitSet places = new BitSet();

    /** The test that ended a loop through it. */
    Node lastTest;

    Visits(Object sequence, Site named) {
      this.sequence = sequence;
      this.named = named;
    }
  }

  private LoopFaults() {}

  static void visited(Operand[] operands, Frame frame) {
    Operand sequence = Frame.at(operands, Site.OWNER);
    Operand index = Frame.at(operands, Site.INDEX);
    if (sequence == null
        || index == null
        || !(index.raw() instanceof Integer at)
        || length(sequence.raw()) < 0) {
      return;
    }
    for (Loop loop = frame.loop; loop != null; loop = loop.outer) {
      loop.indexed = index.site().text.equals(loop.site.name) ? sequence.raw() : loop.indexed;
    }
    frame.visits = frame.visits == null ? new ArrayList<>(1) : frame.visits;
    Visits visits = visitsTo(sequence.raw(), frame);
    if (visits == null && frame.visits.size() < MOST_SEQUENCES) {
      visits = new Visits(sequence.raw(), sequence.site());
      frame.visits.add(visits);
    }
    if (visits != null && at < LONGEST_FOLLOWED) {
      visits.places.set(at);
    }
  }

  static void tested(Node test, Frame frame) {
    Loop loop = frame.loop;
    if (loop == null || loop.site.id != test.site.loop) {
      return;
    }
    loop.test = test;
    Node removal = loop.removal;
    loop.removal = null;
    if (removal != null
        && loop.counterAtRemoval instanceof Integer before
        && counter(loop, frame) instanceof Integer now
        && now == before + 1
        && before < length(loop.indexed)) {
      String counter = loop.site.name;
      test.uses(removal);
      removal.fault =
          new Fault(
              REMOVING,
              removal.site,
              () ->
                  "%s moved the next element down to place %d, but `%s` went on to %d. That element was never looked at."
                      .formatted(code(removal.site), before, counter, now),
              REMOVING_HINT);
    }
  }

  static void removed(Shadow from, Node call, Operand[] operands, Frame frame, Shadows shadows) {
    Frame each = frame;
    for (int out = 0; each != null && out < 3; out++, each = each.caller) {
      for (Loop loop = each.loop; loop != null; loop = loop.outer) {
        Object walked = loop.walked == null ? null : loop.walked.raw();
        if (Frame.at(operands, 1) instanceof Operand index
            && index.site().text.equals(loop.site.name)) {
          loop.indexed = from.get();
        }
        if (from.refersTo(loop.indexed)
            || walked != null
                && (from.refersTo(walked) || shadows.of(walked, null).owner == from)) {
          loop.removal = call;
          loop.counterAtRemoval = counter(loop, each);
        }
      }
    }
  }

  static void ended(Loop loop, Frame frame) {
    if ("break".equals(frame.site.op)) {
      return;
    }
    if (loop.walked != null && loop.removal != null && loop.round.number() < loop.firstSize) {
      removedUnder(loop, "so the loop ended before its last element");
    }
    // A loop that tests at its head has begun a round which does not run.
    long rounds = loop.round.number() - ("do".equals(loop.site.op) ? 0 : 1);
    if (rounds == length(loop.indexed) - 1
        && visitsTo(loop.indexed, frame) instanceof Visits visits) {
      visits.lastTest = loop.test;
    }
  }

  /** Only now is it sure that the call never used the element that its loop left out. */
  static void leaving(Frame frame) {
    for (int at = 0; frame.visits != null && at < frame.visits.size(); at++) {
      Visits visits = frame.visits.get(at);
      int length = length(visits.sequence);
      int missed = visits.places.nextClearBit(0);
      boolean missedOneEnd =
          visits.places.cardinality() == length - 1 && (missed == 0 || missed == length - 1);
      if (visits.lastTest != null && missedOneEnd && visits.places.length() <= length) {
        Site named = visits.named;
        visits.lastTest.fault =
            new Fault(
                "A loop that is one short",
                visits.lastTest.site,
                () ->
                    "%s has places 0 to %d, but this loop never used place %d."
                        .formatted(code(named), length - 1, missed),
                "Which are the first and the last place that this loop should reach?");
      }
    }
  }

  static void threw(Throwable exception, Node thrown, Frame frame) {
    List<Operand> waiting = frame.operands;
    for (Loop loop = frame.loop; loop != null; loop = loop.outer) {
      if (exception instanceof ConcurrentModificationException
          && loop.walked != null
          && loop.removal != null) {
        thrown.uses(loop.removal);
        removedUnder(loop, "so its next round threw `ConcurrentModificationException`");
        return;
      }
      for (int at = waiting.size() - 1;
          exception instanceof IndexOutOfBoundsException && at > 0;
          at--) {
        if (isOneOver(waiting.get(at - 1), waiting.get(at), loop, thrown)) {
          return;
        }
      }
    }
  }

  private static boolean isOneOver(Operand sequence, Operand index, Loop loop, Node thrown) {
    int length = length(sequence.raw());
    boolean isJustOutside =
        length >= 0
            && sequence.site().parent.equals(index.site().parent)
            && index.raw() instanceof Integer at
            && (at == length || at == -1);
    if (!isJustOutside
        || loop.test == null
        || loop.removal != null
        || !usesCounter(index.site(), loop)) {
      return false;
    }
    String places = length == 0 ? "is empty" : "has places 0 to " + (length - 1);
    String text =
        "%s %s, but this loop went on until %s was %s."
            .formatted(code(sequence.site()), places, code(index.site()), code(index.raw()));
    thrown.uses(loop.test);
    loop.test.fault =
        new Fault(
            "A loop that is one over",
            loop.test.site,
            () -> text,
            "Which are the first and the last place that this loop should reach?");
    return true;
  }

  private static boolean usesCounter(Site index, Loop loop) {
    return loop.site.name != null
        && List.of(index.text.split("[^\\p{L}\\p{N}_$]+")).contains(loop.site.name);
  }

  private static void removedUnder(Loop loop, String effect) {
    Site call = loop.removal.site;
    Site walked = loop.walked.site();
    loop.removal.fault =
        new Fault(
            REMOVING,
            call,
            () ->
                "%s changed %s while the loop on line %d was going through it, %s."
                    .formatted(code(call), code(walked), walked.line, effect),
            REMOVING_HINT);
  }

  private static Object counter(Loop loop, Frame frame) {
    return frame.variable(loop.site.name) instanceof Cell cell ? cell.value : null;
  }

  private static Visits visitsTo(Object sequence, Frame frame) {
    for (int at = 0; frame.visits != null && at < frame.visits.size(); at++) {
      if (frame.visits.get(at).sequence == sequence) {
        return frame.visits.get(at);
      }
    }
    return null;
  }

  /** -1 for anything whose size could not be asked without running the student's code. */
  private static int length(Object raw) {
    if (raw instanceof String text) {
      return text.length();
    }
    Class<?> type = raw == null ? Object.class : raw.getClass();
    if (type.isArray()) {
      return Array.getLength(raw);
    }
    boolean isPlain =
        type == ArrayList.class
            || type == LinkedList.class
            || raw instanceof List
                && (type.getName().startsWith("java.util.Immutable")
                    || type.getName().startsWith("java.util.Arrays"));
    return isPlain ? ((List<?>) raw).size() : -1;
  }
}
