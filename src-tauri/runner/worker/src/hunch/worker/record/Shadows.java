package hunch.worker.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** The objects of a run, by identity, with their contents as they change. */
final class Shadows {
  private static final int MOST_OBJECTS = 2000;
  private static final int MOST_NEW_AT_ONCE = 100;
  private static final Cell[] EMPTY = {};

  /** Finds a shadow by its object, without that object's own equals or hashCode. */
  private static final class Probe {
    Object wanted;

    @Override
    public int hashCode() {
      return System.identityHashCode(wanted);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Shadow shadow && shadow.refersTo(wanted);
    }
  }

  final Contents contents = new Contents();

  /** Stands for all static fields together. */
  final Shadow statics = new Shadow(this, new Shown.Reference(0, "static"));

  /** True while Java's collections are being read, which must not lead to the student's code. */
  boolean isLooking;

  private final Tape tape;
  private final LinkedHashMap<Object, Shadow> known = new LinkedHashMap<>(64, 0.75f, true);
  private final ArrayDeque<Shadow> unread = new ArrayDeque<>();
  private final Probe probe = new Probe();
  private long count;

  Shadows(Tape tape) {
    this.tape = tape;
    statics.image = new Shadow.Image(statics.reference, Shadow.Kind.OBJECT, 0, EMPTY, 0, null);
  }

  /** What is in an object that is new to the recorder is put down to {@code origin}. */
  Object show(Object raw, Node origin) {
    Object plain = Shown.plain(raw);
    return plain != null ? plain : of(raw, origin).reference;
  }

  Shadow of(Object object, Node origin) {
    Shadow shadow = find(object);
    if (shadow.image == null) {
      refresh(shadow, origin);
    }
    return shadow;
  }

  /** Looks at the object again, and says whether it has changed. */
  boolean refresh(Shadow shadow, Node origin) {
    unread.clear();
    boolean changed = read(shadow, origin);
    for (int done = 0; done < MOST_NEW_AT_ONCE && !unread.isEmpty(); done++) {
      read(unread.poll(), origin);
    }
    return changed;
  }

  /** With {@code at} -1, the cell is added. */
  void set(Shadow shadow, int at, Cell cell) {
    Shadow.Image old = shadow.image;
    if (at >= 0 || old.cells().length < Contents.MOST_CELLS) {
      keep(shadow, old.kind(), Cell.with(old.cells(), at, cell), old.more(), old.origin());
    }
  }

  /** For a change that lies beyond the cells that are kept. */
  void touch(Shadow shadow, Node origin) {
    keep(shadow, shadow.image.kind(), shadow.image.cells(), shadow.image.more(), origin);
  }

  /** What each object held when it was last looked at. */
  List<Shadow.Image> latest() {
    List<Shadow.Image> images = new ArrayList<>(List.of(statics.image));
    known.values().stream().filter(it -> it.image != null).forEach(it -> images.add(it.image));
    return images;
  }

  private Shadow find(Object object) {
    probe.wanted = object;
    Shadow shadow = known.get(probe);
    probe.wanted = null;
    if (shadow == null) {
      shadow = new Shadow(object, new Shown.Reference(++count, Shown.typeName(object.getClass())));
      known.put(shadow, shadow);
      if (known.size() > MOST_OBJECTS) {
        Shadow oldest = known.pollFirstEntry().getValue();
        oldest.owner = null;
      }
    }
    return shadow;
  }

  private boolean read(Shadow shadow, Node origin) {
    Object object = shadow.get();
    if (object == null) {
      return false;
    }
    Shadow.Kind kind = Contents.kindOf(object);
    List<Cell> cells = new ArrayList<>();
    int size = 0;
    try {
      isLooking = true;
      size =
          contents.read(
              object,
              kind,
              (name, hasKey, key, value) ->
                  cells.add(
                      new Cell(name, hasKey ? refer(key) : null, refer(value), origin, null)));
    } catch (RuntimeException | IllegalAccessException | LinkageError | Contents.Intrusion closed) {
      // Such as a stale subList, or a wrapper around a collection of the student's.
      kind = Shadow.Kind.OPAQUE;
      cells.clear();
    } finally {
      isLooking = false;
    }
    Cell[] now = cells.toArray(EMPTY);
    Shadow.Image old = shadow.image;
    if (old != null && keepOrigins(old.cells(), now, kind) && old.size() == size) {
      return false;
    }
    keep(shadow, kind, now, size - now.length, origin);
    return true;
  }

  /** Puts the old cells in place of new ones that hold the same. True if that is all of them. */
  private static boolean keepOrigins(Cell[] old, Cell[] now, Shadow.Kind kind) {
    int start = 0;
    int shared = Math.min(old.length, now.length);
    for (; start < shared && old[start].holdsSameAs(now[start]); start++) {
      now[start] = old[start];
    }
    int end = 1;
    for (;
        end <= shared - start && old[old.length - end].holdsSameAs(now[now.length - end]);
        end++) {
      now[now.length - end] = old[old.length - end];
    }
    boolean moves = kind == Shadow.Kind.MAP || kind == Shadow.Kind.SET;
    for (int at = start; at <= now.length - end; at++) {
      for (int from = moves ? start : at; from <= (moves ? old.length - end : at); from++) {
        boolean isInPlace = from < old.length && (moves || old.length == now.length);
        now[at] = isInPlace && old[from].holdsSameAs(now[at]) ? old[from] : now[at];
      }
    }
    return start == old.length && start == now.length;
  }

  private Object refer(Object raw) {
    Object plain = Shown.plain(raw);
    if (plain != null) {
      return plain;
    }
    Shadow shadow = find(raw);
    if (shadow.image == null) {
      unread.add(shadow);
    }
    return shadow.reference;
  }

  private void keep(Shadow shadow, Shadow.Kind kind, Cell[] cells, int more, Node origin) {
    shadow.image = new Shadow.Image(shadow.reference, kind, tape.now(), cells, more, origin);
    tape.add(shadow.image);
  }
}
