package hunch.worker.record;

import hunch.worker.Piece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A recording in the protocol's form. Steps go by their true numbers, so a gap shows as a jump. */
public final class Report {
  static final int MOST_FRAMES_A_STEP = 20;
  private static final int MOST_CELLS = 40_000;
  private static final Cell[] EMPTY = {};

  record Value(String text, Long object) {
    static Value of(Object shown) {
      Long object = shown instanceof Shown.Reference reference ? reference.id() : null;
      return shown == null ? null : new Value(Shown.text(shown), object);
    }
  }

  record Outcome(long step, Value value) {}

  record Slot(String name, Value key, Value value, Long origin, Long missed) {}

  record Step(long at, Tape.StepKind kind, int frame) {}

  record Round(int loop, long began, long number) {}

  record Call(
      int method,
      long call,
      int depth,
      int site,
      List<Slot> variables,
      List<Round> rounds,
      Integer caller) {}

  record Named(String name, int site, String text, String hint) {}

  record Made(
      long id,
      int site,
      long step,
      long call,
      Value value,
      long[] inputs,
      Named fault,
      Boolean prints,
      Boolean throwing) {}

  /** The object's cells from {@code from}, {@code removed} of them, give way to {@code cells}. */
  record Change(
      long step,
      long object,
      Shadow.Kind kind,
      String type,
      int from,
      int removed,
      List<Slot> cells,
      int more,
      Long origin) {}

  record Output(long step, Piece.Kind kind, String text) {}

  private final int[] ran;
  private final List<Step> steps = new ArrayList<>();
  private final List<Call> frames = new ArrayList<>();
  private final List<Made> nodes = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private final List<Output> output = new ArrayList<>();
  private Outcome result;
  private boolean missedThreads;

  private Report(Tape tape) {
    ran = tape.ran.stream().toArray();
  }

  static Report ofSites(Tape tape) {
    return new Report(tape);
  }

  static Report of(Tape tape, Shadows shadows, Outcome result, boolean missedThreads) {
    Report report = new Report(tape);
    report.result = result;
    report.missedThreads = missedThreads;
    List<Tape.Step> kept = new ArrayList<>(tape.steps.start);
    for (Tape.Step step : tape.steps.end) {
      // A step is kept only if its objects can be shown as they were.
      if (step.at() >= tape.lastLost) {
        kept.add(step);
      }
    }
    long lastEarly = tape.steps.start.isEmpty() ? -1 : tape.steps.start.getLast().at();
    long firstLate =
        kept.size() > tape.steps.start.size() ? kept.get(tape.steps.start.size()).at() : 0;
    report.addSteps(kept);
    for (Node node : tape.nodes.all()) {
      if (node.value != null && (node.step <= lastEarly || node.step >= firstLate)) {
        report.nodes.add(made(node));
      }
    }
    report.addChanges(Images.toShow(tape, shadows, kept, lastEarly));
    tape.output.forEach(
        it -> report.output.add(new Output(it.step(), it.kind(), it.text().toString())));
    return report;
  }

  private void addSteps(List<Tape.Step> kept) {
    Map<Frame.State, Integer> numbers = new IdentityHashMap<>();
    List<Frame.State> states = new ArrayList<>();
    for (Tape.Step step : kept) {
      Frame.State state = step.state();
      for (int out = 0; state != null && out < MOST_FRAMES_A_STEP; out++, state = state.caller()) {
        if (numbers.putIfAbsent(state, states.size()) == null) {
          states.add(state);
        }
      }
      steps.add(new Step(step.at(), step.kind(), numbers.get(step.state())));
    }
    for (Frame.State state : states) {
      List<Round> rounds = new ArrayList<>();
      for (Frame.Round round = state.round(); round != null; round = round.outer()) {
        rounds.add(new Round(round.loop().id, round.began(), round.number()));
      }
      int shown = Math.min(state.variables().length, Contents.MOST_CELLS);
      frames.add(
          new Call(
              state.method().id,
              state.call(),
              state.depth(),
              state.site().id,
              slots(state.variables(), 0, shown),
              rounds,
              numbers.get(state.caller())));
    }
  }

  private void addChanges(List<Shadow.Image> images) {
    Map<Long, Cell[]> latest = new HashMap<>();
    int room = MOST_CELLS;
    for (Shadow.Image image : images) {
      Cell[] old = latest.getOrDefault(image.of().id(), EMPTY);
      Cell[] now = room > 0 ? image.cells() : EMPTY;
      int from = 0;
      int shared = Math.min(old.length, now.length);
      while (from < shared && old[from] == now[from]) {
        from++;
      }
      int end = 0;
      while (end < shared - from && old[old.length - 1 - end] == now[now.length - 1 - end]) {
        end++;
      }
      room -= now.length - end - from;
      latest.put(image.of().id(), now);
      changes.add(
          new Change(
              image.step(),
              image.of().id(),
              image.kind(),
              image.of().type(),
              from,
              old.length - end - from,
              slots(now, from, now.length - end),
              image.size() - now.length,
              id(image.origin())));
    }
  }

  private static List<Slot> slots(Cell[] cells, int from, int to) {
    List<Slot> slots = new ArrayList<>();
    for (int at = from; at < to; at++) {
      Cell cell = cells[at];
      slots.add(
          new Slot(
              cell.name,
              Value.of(cell.key),
              Value.of(cell.value),
              id(cell.origin),
              id(cell.missed)));
    }
    return slots;
  }

  private static Made made(Node node) {
    Fault fault = node.fault;
    Named named =
        fault == null
            ? null
            : new Named(fault.name(), fault.site().id, fault.text().get(), fault.hint());
    return new Made(
        node.id,
        node.site.id,
        node.step,
        node.call,
        Value.of(node.value),
        node.inputs,
        named,
        node.prints ? true : null,
        node.throwing ? true : null);
  }

  private static Long id(Node node) {
    return node == null ? null : node.id;
  }
}
