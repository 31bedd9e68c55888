package hunch.worker.record;

import java.lang.ref.WeakReference;

/** What the recorder knows of one object. It does not keep the object alive. */
final class Shadow extends WeakReference<Object> {
  enum Kind {
    ARRAY,
    LIST,
    SET,
    MAP,
    OBJECT,
    OPAQUE
  }

  /** An object's contents from one step on. {@code more} counts the elements that are left out. */
  record Image(Shown.Reference of, Kind kind, long step, Cell[] cells, int more, Node origin) {
    int size() {
      return cells.length + more;
    }
  }

  final Shown.Reference reference;
  private final int hash;

  /** Null until the recorder has looked inside. */
  Image image;

  /** For an iterator or a view, the collection that it changes. */
  Shadow owner;

  /** For a Scanner, the read that left the rest of a line behind. */
  Node token;

  Shadow(Object object, Shown.Reference reference) {
    super(object);
    this.reference = reference;
    this.hash = System.identityHashCode(object);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }
}
