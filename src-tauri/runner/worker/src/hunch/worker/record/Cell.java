package hunch.worker.record;

import hunch.common.Site;
import java.util.Objects;

/** What a variable, a field or an element holds. A new value gets a new cell. */
final class Cell {
  /** Null for an element. */
  final String name;

  /** Null unless it is an entry of a map. */
  final Object key;

  final Object value;

  /** Null if no recorded line made the value. */
  final Node origin;

  /** Null for a cell that is not a local variable, or that lasts as long as its frame. */
  final Site.Span scope;

  /** A line that looks as if it was meant to change the value, and did not. */
  Node missed;

  Cell(String name, Object key, Object value, Node origin, Site.Span scope) {
    this.name = name;
    this.key = key;
    this.value = value;
    this.origin = origin;
    this.scope = scope;
  }

  static int indexOf(Cell[] cells, String name) {
    for (int at = 0; at < cells.length; at++) {
      if (name.equals(cells[at].name)) {
        return at;
      }
    }
    return -1;
  }

  static Cell named(Cell[] cells, String name) {
    int at = indexOf(cells, name);
    return at < 0 ? null : cells[at];
  }

  /** A copy, since earlier steps share the array. With {@code at} -1, the cell is added. */
  static Cell[] with(Cell[] cells, int at, Cell cell) {
    Cell[] copy = new Cell[at < 0 ? cells.length + 1 : cells.length];
    System.arraycopy(cells, 0, copy, 0, cells.length);
    copy[at < 0 ? cells.length : at] = cell;
    return copy;
  }

  boolean holdsSameAs(Cell other) {
    return value.equals(other.value) && Objects.equals(key, other.key);
  }
}
