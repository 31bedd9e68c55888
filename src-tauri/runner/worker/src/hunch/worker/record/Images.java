package hunch.worker.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the images that show the objects of the steps that are kept. */
final class Images {
  private Images() {}

  /** Each object's are in order. {@code lastEarly} is the last step of the run's start. */
  static List<Shadow.Image> toShow(
      Tape tape, Shadows shadows, List<Tape.Step> kept, long lastEarly) {
    List<Shadow.Image> images = new ArrayList<>(tape.images.start);
    if (tape.lastLost < 0) {
      images.addAll(tape.images.end);
      return images;
    }
    for (Shadow.Image early : tape.images.start) {
      if (tape.outdated.get((int) Math.min(early.of().id(), Integer.MAX_VALUE))) {
        images.add(
            new Shadow.Image(early.of(), Shadow.Kind.OPAQUE, lastEarly + 1, new Cell[0], 0, null));
      }
    }
    Map<Long, Shadow.Image> fromTheGap = new HashMap<>(tape.older);
    for (Shadow.Image image : shadows.latest()) {
      if (lastEarly < image.step() && image.step() < tape.lastLost) {
        fromTheGap.put(image.of().id(), image);
      }
    }
    images.addAll(reached(fromTheGap, tape, kept, lastEarly));
    images.addAll(tape.images.end);
    return images;
  }

  /** Most of what the steps left out made is garbage by the end, and would crowd out the rest. */
  private static List<Shadow.Image> reached(
      Map<Long, Shadow.Image> candidates, Tape tape, List<Tape.Step> kept, long lastEarly) {
    ArrayDeque<Cell[]> waiting = new ArrayDeque<>();
    tape.images.all().forEach(image -> waiting.add(image.cells()));
    for (Tape.Step step : kept) {
      Frame.State state = step.at() > lastEarly ? step.state() : null;
      for (int out = 0;
          state != null && out < Report.MOST_FRAMES_A_STEP;
          out++, state = state.caller()) {
        waiting.add(state.variables());
      }
    }
    waiting.add(new Cell[] {new Cell(null, null, new Shown.Reference(0, ""), null, null)});
    List<Shadow.Image> found = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      for (Cell cell : waiting.poll()) {
        for (Object held : new Object[] {cell.key, cell.value}) {
          if (held instanceof Shown.Reference(long id, _)
              && seen.add(id)
              && candidates.containsKey(id)) {
            found.add(candidates.get(id));
            waiting.add(candidates.get(id).cells());
          }
        }
      }
    }
    return found;
  }
}
