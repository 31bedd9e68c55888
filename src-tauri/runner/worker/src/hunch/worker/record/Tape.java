package hunch.worker.record;

import hunch.common.Site;
import hunch.worker.Piece;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;

/** What is kept of a run: its start, and as much again of its end. */
final class Tape {
  static final int STEPS_AT_EACH_END = 1000;
  private static final int NODES_AT_EACH_END = 12_000;
  private static final int IMAGES_AT_EACH_END = 1500;
  private static final int MOST_OLDER_IMAGES = 1000;
  private static final int MOST_OUTPUT = 200_000;

  enum StepKind {
    CALL,
    LINE,
    RETURN,
    THROW
  }

  record Step(long at, StepKind kind, Frame.State state) {}

  record Printed(long step, Piece.Kind kind, StringBuilder text) {}

  /** The first things added, and the latest. */
  static final class Ends<T> {
    final List<T> start = new ArrayList<>();
    final ArrayDeque<T> end = new ArrayDeque<>();
    private final int most;

    Ends(int most) {
      this.most = most;
    }

    /** Returns what had to make room, or null. */
    T add(T item, boolean isEarly) {
      if (isEarly) {
        start.add(item);
        return null;
      }
      end.addLast(item);
      return end.size() > most ? end.pollFirst() : null;
    }

    boolean isStartFull() {
      return start.size() >= most;
    }

    List<T> all() {
      List<T> all = new ArrayList<>(start);
      all.addAll(end);
      return all;
    }
  }

  final Ends<Step> steps = new Ends<>(STEPS_AT_EACH_END);
  final Ends<Node> nodes = new Ends<>(NODES_AT_EACH_END);
  final Ends<Shadow.Image> images = new Ends<>(IMAGES_AT_EACH_END);

  /** For the objects changed last among the steps left out, what they held after those steps. */
  final LinkedHashMap<Long, Shadow.Image> older = new LinkedHashMap<>();

  /** The objects of the run's start that changed later, and so cannot be shown as they were. */
  final BitSet outdated = new BitSet();

  final List<Printed> output = new ArrayList<>();

  /** The sites that ran at any time. */
  final BitSet ran = new BitSet();

  /** The last step of which something has been let go. */
  long lastLost = -1;

  volatile int printings;
  private long now = -1;
  private long nodeCount;
  private long lastEarlyObject;
  private int characters;
  private boolean isEarly = true;

  long now() {
    return Math.max(now, 0);
  }

  void advance(Site site) {
    now++;
    ran.set(site.id);
  }

  void add(Step step) {
    steps.add(step, isEarly);
    isEarly &= !steps.isStartFull();
  }

  Node node(Site site, long call) {
    Node node = new Node(nodeCount++, site, now(), call);
    ran.set(site.id);
    nodes.add(node, isEarly);
    isEarly &= !nodes.isStartFull();
    return node;
  }

  void add(Shadow.Image image) {
    lastEarlyObject = isEarly ? Math.max(lastEarlyObject, image.of().id()) : lastEarlyObject;
    Shadow.Image lost = images.add(image, isEarly);
    isEarly &= !images.isStartFull();
    if (lost != null) {
      lastLost = lost.step();
      older.putLast(lost.of().id(), lost);
      long forgotten = older.size() > MOST_OLDER_IMAGES ? older.pollFirstEntry().getKey() : -1;
      if (forgotten >= 0 && forgotten <= Math.min(lastEarlyObject, Integer.MAX_VALUE)) {
        outdated.set((int) forgotten);
      }
    }
  }

  /** Any thread may print. */
  synchronized void print(Piece.Kind kind, String text) {
    printings += kind == Piece.Kind.TYPED ? 0 : 1;
    characters = Math.min(characters + text.length() + 1, MOST_OUTPUT);
    if (characters == MOST_OUTPUT) {
      return;
    }
    Printed last = output.isEmpty() ? null : output.getLast();
    boolean flows = kind == Piece.Kind.OUT || kind == Piece.Kind.ERR;
    if (flows && last != null && last.kind() == kind && last.step() == now()) {
      last.text().append(text);
    } else {
      output.add(new Printed(now(), kind, new StringBuilder(text)));
    }
  }
}
