package hunch.worker.record;

import hunch.common.Site;
import hunch.worker.record.Frame.Operand;

/** Reads and writes of fields and of arrays' elements. */
final class Places {
  private final Shadows shadows;

  Places(Shadows shadows) {
    this.shadows = shadows;
  }

  /** The cell that the value came from, or null if that is not known. */
  Cell read(Node read, Operand[] operands, Frame frame) {
    Site site = read.site;
    Shadow holder = holder(site, operands, frame);
    if (holder == null) {
      return null;
    }
    int at = indexIn(holder, site, operands);
    if (site.place == Site.Place.ELEMENT) {
      LoopFaults.visited(operands, frame);
    }
    if (at >= 0 && holder.image.cells()[at].value.equals(read.value)) {
      return holder.image.cells()[at];
    }
    // Code that is not recorded has changed it, or it is a static field that nothing has used yet.
    if (at >= 0 || site.place == Site.Place.STATIC && !isEnumConstant(read)) {
      shadows.set(holder, at, new Cell(site.name, null, read.value, null, null));
    }
    return null;
  }

  void write(Node store, Operand[] operands, Frame frame) {
    Site site = store.site;
    Shadow holder = holder(site, operands, frame);
    if (holder == null) {
      return;
    }
    int at = indexIn(holder, site, operands);
    if (site.place == Site.Place.ELEMENT) {
      LoopFaults.visited(operands, frame);
    }
    if (at >= 0 || site.place == Site.Place.STATIC) {
      shadows.set(holder, at, new Cell(site.name, null, store.value, store, null));
    }
  }

  Cell cell(Site site, Operand[] operands, Frame frame) {
    Shadow holder = holder(site, operands, frame);
    int at = holder == null ? -1 : indexIn(holder, site, operands);
    return at < 0 ? null : holder.image.cells()[at];
  }

  /** The field that a local variable hides, or null if the recorder has not seen it. */
  Cell hidden(Site store, Frame frame) {
    if (store.hides.contains(".")) {
      return Cell.named(shadows.statics.image.cells(), store.hides);
    }
    return frame.self == null
        ? null
        : Cell.named(shadows.of(frame.self, null).image.cells(), store.hides);
  }

  private static boolean isEnumConstant(Node read) {
    return read.value instanceof Shown.Word word && read.site.name.endsWith("." + word.text());
  }

  private Shadow holder(Site site, Operand[] operands, Frame frame) {
    if (site.place == Site.Place.STATIC) {
      return site.library ? null : shadows.statics;
    }
    Object object = Frame.rawAt(operands, Site.OWNER);
    try {
      if (object == null && site.place == Site.Place.FIELD) {
        object = shadows.contents.holder(frame.self, site.owner);
      }
    } catch (IllegalAccessException closed) {
      return null;
    }
    return object == null ? null : shadows.of(object, null);
  }

  private static int indexIn(Shadow holder, Site site, Operand[] operands) {
    Cell[] cells = holder.image.cells();
    if (site.place != Site.Place.ELEMENT) {
      return Cell.indexOf(cells, site.name);
    }
    Object index = Shown.convert(Frame.rawAt(operands, Site.INDEX), "int");
    return index instanceof Integer at && at < cells.length ? at : -1;
  }
}
