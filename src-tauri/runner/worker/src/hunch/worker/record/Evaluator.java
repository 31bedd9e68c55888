package hunch.worker.record;

import hunch.common.Site;
import hunch.worker.record.Frame.Operand;

/** Makes a node of each value that a hook sees, and links it to those that it was made from. */
final class Evaluator {
  /** How many frames out a lambda's captured variable is looked for. */
  private static final int MOST_FRAMES_OUT = 4;

  /** Counts what could outlast a call: changes to objects, and reading input. */
  long effects;

  private final Site[] sites;
  private final Tape tape;
  private final Shadows shadows;
  private final Places places;
  private final Calls calls;
  private Node thrown;

  Evaluator(Site[] sites, Tape tape, Shadows shadows) {
    this.sites = sites;
    this.tape = tape;
    this.shadows = shadows;
    this.places = new Places(shadows);
    this.calls = new Calls(shadows);
  }

  void evaluate(Object raw, Site site, Frame frame) {
    if (site.value != null) {
      for (int part : site.parts) {
        evaluate(Shown.parse(sites[part].value, sites[part].type), sites[part], frame);
      }
    }
    Operand[] operands = frame.take(site);
    Node old = site.kind == Site.Kind.STORE ? oldValue(site, operands, frame) : null;
    Node node = tape.node(site, frame.call);
    boolean isStudentsCall =
        site.kind == Site.Kind.CALL && !frame.results.isEmpty() && !site.library;
    for (Operand operand : operands) {
      // Such a call's result depends on an argument only if the method uses it.
      if (!isStudentsCall || operand.site().index == 0) {
        node.uses(operand.node());
      }
    }
    Node carried = isStudentsCall ? frame.results.getLast() : null;
    for (int at = 0; at < frame.results.size(); at++) {
      node.uses(frame.results.get(at));
    }
    frame.results.clear();
    Cell cell = null;
    switch (site.kind) {
      case READ -> {
        node.value = shadows.show(raw, null);
        cell =
            site.place == Site.Place.LOCAL
                ? local(node, frame)
                : places.read(node, operands, frame);
        node.uses(cell);
        carried = cell == null ? null : cell.origin;
      }
      case STORE -> store(raw, node, old, operands, frame);
      case PARAMETER -> carried = parameter(raw, node, frame);
      case RETURN -> {
        node.value = shadows.show(Shown.convert(raw, site.type), node);
        frame.returned = node;
      }
      case CALL, NEW -> {
        effects += calls.call(raw, node, operands, isStudentsCall, frame) ? 1 : 0;
        node.prints = site.library && frame.printings != tape.printings;
        frame.printings = tape.printings;
        if (site.dropped && frame.effects == effects + tape.printings) {
          Faults.ignoredResult(raw, node, operands);
        }
      }
      default -> {
        node.value = shadows.show(raw, node);
        calls.joined(node, operands);
        if (site.loop != null) {
          LoopFaults.tested(node, frame);
        }
      }
    }
    Faults.inArithmetic(node, operands, old, carried);
    pass(
        new Operand(site, raw, old != null && site.op.startsWith("_") ? old : node, cell),
        node,
        frame);
  }

  void threw(Throwable exception, Frame frame) {
    thrown = tape.node(frame.site, frame.call);
    thrown.throwing = true;
    frame.operands.forEach(operand -> thrown.uses(operand.node()));
    Class<?> type = exception.getClass();
    // The JVM's words about a null name the hook that it came through.
    boolean hasWords = Contents.isJavas(type) && !(exception instanceof NullPointerException);
    String message = hasWords ? exception.getMessage() : null;
    String name = Shown.typeName(type);
    thrown.value = new Shown.Word(message == null ? name : name + ": " + Shown.shorten(message));
    LoopFaults.threw(exception, thrown, frame);
  }

  /** The test may have changed an object since the recorder last saw it. */
  Object fromOutside(Object raw, Frame frame) {
    Object shown = shadows.show(raw, null);
    if (frame.depth == 1 && shown instanceof Shown.Reference) {
      shadows.refresh(shadows.of(raw, null), null);
    }
    return shown;
  }

  private void pass(Operand operand, Node node, Frame frame) {
    Integer parent = operand.site().parent;
    if (parent != null && sites[parent].kind != Site.Kind.LOOP) {
      frame.operands.add(operand);
    } else if (parent != null && frame.loop != null) {
      frame.loop.walked = operand;
      frame.loop.firstSize =
          shadows.of(operand.raw() == null ? this : operand.raw(), node).image.size();
    }
  }

  private Cell local(Node read, Frame frame) {
    Site site = read.site;
    Cell cell = frame.variable(site.name);
    if (cell != null && cell.value.equals(read.value)) {
      return cell;
    }
    // It is a pattern's variable, or was captured from a method that may still be running.
    Frame outer = frame.caller;
    for (int out = 0; cell == null && outer != null && out < MOST_FRAMES_OUT; out++) {
      boolean encloses = outer.method != frame.method && outer.method.span.holds(site.span);
      cell = encloses && outer.method.source == site.source ? outer.variable(site.name) : null;
      outer = outer.caller;
    }
    boolean isSame = cell != null && cell.value.equals(read.value);
    return frame.set(site.name, read.value, isSame ? cell.origin : null, site.scope);
  }

  /** The read that {@code +=} and {@code ++} make. Null for a plain store, or an unknown value. */
  private Node oldValue(Site site, Operand[] operands, Frame frame) {
    if (site.parts == null) {
      return null;
    }
    Cell cell =
        site.place == Site.Place.LOCAL
            ? frame.variable(site.name)
            : places.cell(site, operands, frame);
    if (cell == null) {
      return null;
    }
    Node read = tape.node(sites[site.parts.getFirst()], frame.call);
    read.value = cell.value;
    read.uses(cell);
    return read;
  }

  private void store(Object raw, Node node, Node old, Operand[] operands, Frame frame) {
    Site site = node.site;
    node.uses(old);
    node.value = shadows.show(site.op.startsWith("_") ? stepped(raw, site) : raw, node);
    if (site.op.equals("catch")) {
      node.uses(thrown);
    } else if (site.op.equals("each") && frame.loop != null && frame.loop.walked != null) {
      calls.nextOf(frame.loop, node);
    }
    if (site.place != Site.Place.LOCAL) {
      places.write(node, operands, frame);
      effects++;
    } else if (!site.name.isEmpty()) {
      frame.set(site.name, node.value, node, site.scope);
      if (site.hides != null) {
        Faults.hiddenField(node, places.hidden(site, frame));
      }
    }
  }

  /** What {@code x++} leaves in {@code x}. Its hook sees the value from before. */
  private static Object stepped(Object raw, Site site) {
    int by = site.op.equals("_++") ? 1 : -1;
    if (raw instanceof Double || raw instanceof Float) {
      return Shown.convert(((Number) raw).doubleValue() + by, site.type);
    }
    return Shown.convert((Long) Shown.convert(raw, "long") + by, site.type);
  }

  /** Returns the argument's node, if recorded code gave it. */
  private Node parameter(Object raw, Node node, Frame frame) {
    node.value = fromOutside(raw, frame);
    frame.set(node.site.name, node.value, node, null);
    if (frame.caller == null || frame.caller.operands.isEmpty()) {
      return null;
    }
    var waiting = frame.caller.operands;
    Site call = sites[waiting.getLast().site().parent];
    boolean isThisCall = call.owner != null && call.name.equals(frame.method.op);
    Node given = null;
    for (int at = waiting.size() - 1; at >= 0 && waiting.get(at).site().parent == call.id; at--) {
      Operand operand = waiting.get(at);
      boolean isSpread =
          raw != null && raw.getClass().isArray() && operand.site().index > node.site.index;
      if (isThisCall ? operand.site().index == node.site.index || isSpread : call.library) {
        node.uses(operand.node());
        given = isThisCall ? operand.node() : null;
      }
    }
    return given;
  }
}
