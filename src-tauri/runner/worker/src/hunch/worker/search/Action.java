package hunch.worker.search;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** What one step of a Case does, in the protocol's form. */
record Action(
    String kind,
    JavaType type,
    Value value,
    Integer on,
    Member method,
    Member field,
    Member main,
    List<Value> args) {
  static Action let(JavaType type, Value value) {
    return new Action("let", type, value, null, null, null, null, null);
  }

  static Action call(Integer on, Member method, List<Value> args) {
    return new Action("call", null, null, on, method, null, null, args);
  }

  static Action read(Integer on, Member field) {
    return new Action("field", null, null, on, null, field, null, null);
  }

  static Action run(Member main, List<Value> args) {
    return new Action("run", null, null, null, null, null, main, args);
  }

  /** Null for a plain value. */
  Member member() {
    return value != null
        ? value.constructor()
        : method != null ? method : field != null ? field : main;
  }

  JavaType returns() {
    return type != null ? type : member().returns;
  }

  /** The arguments, which for a new object are its constructor's. */
  List<Value> inputs() {
    List<Value> inputs = value != null ? value.args() : args;
    return inputs == null ? List.of() : inputs;
  }

  Action withInputs(List<Value> inputs) {
    if (value != null) {
      return value.args() == null ? this : let(type, value.withParts(inputs));
    }
    return field != null ? this : new Action(kind, null, null, on, method, null, main, inputs);
  }

  boolean uses(int step) {
    return on != null && on == step
        || inputs().stream().anyMatch(input -> input.step() != null && input.step() == step);
  }

  Action renumbered(IntUnaryOperator newStep) {
    Integer receiver = on == null ? null : newStep.applyAsInt(on);
    return new Action(kind, type, value, receiver, method, field, main, args)
        .withInputs(inputs().stream().map(input -> input.renumbered(newStep)).toList());
  }
}
