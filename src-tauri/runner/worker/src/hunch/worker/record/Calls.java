package hunch.worker.record;

import hunch.common.Site;
import hunch.worker.record.Frame.Operand;
import java.util.Iterator;
import java.util.Scanner;
import java.util.Set;

/** What a call into Java's own classes read and changed, which only looking again can tell. */
final class Calls {
  /** These give back one element, so the others have no part in the result. */
  private static final Set<String> FETCHING =
      Set.of(
          "get",
          "getOrDefault",
          "getFirst",
          "getLast",
          "peek",
          "pop",
          "poll",
          "remove",
          "removeFirst",
          "removeLast",
          "first",
          "last",
          "getKey",
          "getValue");

  /** Looking again after these would only cost time. */
  private static final Set<String> READING =
      Set.of(
          "get",
          "getOrDefault",
          "size",
          "isEmpty",
          "contains",
          "containsKey",
          "indexOf",
          "peek",
          "length",
          "charAt",
          "hasNext",
          "next",
          "toString",
          "equals",
          "keySet",
          "values",
          "entrySet",
          "iterator",
          "stream",
          "println",
          "print",
          "getKey",
          "getValue");

  private final Shadows shadows;

  Calls(Shadows shadows) {
    this.shadows = shadows;
  }

  /** Returns whether the call may have changed something. */
  boolean call(Object raw, Node node, Operand[] operands, boolean wasFollowed, Frame frame) {
    Site site = node.site;
    node.value = shadows.show(raw, node);
    Operand on = Frame.at(operands, 0);
    Shadow receiver = on == null ? null : shadowOf(on);
    if (!site.library) {
      if (site.kind == Site.Kind.NEW && node.value instanceof Shown.Reference) {
        // A record's fields are set by code that has no source.
        shadows.refresh(shadows.of(raw, node), node);
      } else if (!wasFollowed && receiver != null) {
        node.uses(Cell.named(receiver.image.cells(), site.name));
      }
      return false;
    }
    if (site.name.equals("get") || site.name.equals("charAt") || site.name.equals("set")) {
      LoopFaults.visited(operands, frame);
    }
    if (receiver != null && on.raw() instanceof Scanner) {
      Faults.leftoverLine(raw, node, receiver);
    }
    boolean changed = receiver != null && receiver.image.kind() == Shadow.Kind.OPAQUE;
    for (Operand operand : operands) {
      Shadow shadow = shadowOf(operand);
      if (shadow != null
          && (operand.raw().getClass().isArray() || Contents.isJavas(operand.raw().getClass()))) {
        changed |= use(shadow, shadow == receiver, node, operands, frame);
      }
    }
    if (receiver != null && isView(raw, site)) {
      shadows.of(raw, node).owner = receiver.owner == null ? receiver : receiver.owner;
    }
    return changed;
  }

  /** Joining a list to a text reads all of it. */
  void joined(Node node, Operand[] operands) {
    for (Operand operand : operands) {
      if (node.value instanceof String && shadowOf(operand) instanceof Shadow shadow) {
        node.uses(shadow.image.origin());
      }
    }
  }

  /** Links the variable of a for-each loop to the element that it holds. */
  void nextOf(Loop loop, Node store) {
    store.uses(loop.walked.node());
    if (shadowOf(loop.walked) instanceof Shadow shadow) {
      Cell[] cells = shadow.image.cells();
      long at = loop.round.number() - 1;
      if (at < cells.length && cells[(int) at].value.equals(store.value)) {
        store.uses(cells[(int) at]);
      } else {
        store.uses(shadow.image.origin());
      }
    }
  }

  private boolean use(
      Shadow shadow, boolean isReceiver, Node node, Operand[] operands, Frame frame) {
    Shadow.Image before = shadow.image;
    Cell fetched = isReceiver ? fetched(before, node, operands) : null;
    if (fetched != null) {
      node.uses(fetched);
    } else if (before.kind() != Shadow.Kind.OPAQUE) {
      node.uses(before.origin());
    }
    for (int at = 0; before.kind() == Shadow.Kind.ARRAY && at < before.cells().length; at++) {
      node.uses(before.cells()[at]);
    }
    Shadow owner = shadow.owner;
    node.uses(owner == null ? null : owner.image.origin());
    if (READING.contains(node.site.name)) {
      return false;
    }
    boolean changed = before.kind() != Shadow.Kind.OPAQUE && shadows.refresh(shadow, node);
    boolean isLong = before.more() > 0 || shadow.get() instanceof StringBuilder;
    if (!changed && isReceiver && isLong) {
      shadows.touch(shadow, node);
    }
    if (changed && isReceiver && shadow.image.size() < before.size()) {
      node.uses(before.origin());
      LoopFaults.removed(shadow, node, operands, frame, shadows);
    }
    return (owner != null && shadows.refresh(owner, node)) || changed || isLong;
  }

  private Cell fetched(Shadow.Image image, Node node, Operand[] operands) {
    if (!FETCHING.contains(node.site.name)) {
      return null;
    }
    Object wanted = Frame.at(operands, 1) instanceof Operand first ? first.node().value : null;
    Cell[] cells = image.cells();
    Cell found = null;
    for (int at = 0; at < cells.length; at++) {
      boolean isThere =
          wanted == null || wanted.equals(image.kind() == Shadow.Kind.MAP ? cells[at].key : at);
      if (isThere && cells[at].value.equals(node.value)) {
        if (found != null) {
          return null;
        }
        found = cells[at];
      }
    }
    return found;
  }

  private static boolean isView(Object raw, Site call) {
    boolean isNamedSo =
        call.name.endsWith("Set") || call.name.equals("values") || call.name.equals("subList");
    return raw instanceof Iterator || isNamedSo && raw instanceof Iterable;
  }

  private Shadow shadowOf(Operand operand) {
    return operand.node().value instanceof Shown.Reference ? shadows.of(operand.raw(), null) : null;
  }
}
