package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A place in a script that holds a value, at any depth. {@code put} gives the changed script. */
record Slot(String name, JavaType type, Value value, Function<Value, Script> put) {
  /** The type of a typed line or an argument of a program: text, which often holds a number. */
  static final JavaType LINE = new JavaType("line", null, null, null, null, null, null, null);

  static final JavaType LINES = new JavaType("array", LINE, null, null, null, null, null, null);

  static List<Slot> allOf(Script script) {
    List<Slot> slots = new ArrayList<>();
    if (!script.typed().isEmpty()) {
      new Slot("", LINES, Value.ofItems(script.typed()), all -> script.withTyped(all.items()))
          .addTo(slots);
    }
    for (int i = 0; i < script.steps().size(); i++) {
      int at = i;
      Action action = script.action(at);
      List<Value> inputs = action.inputs();
      if (action.main() != null) {
        if (action.main().usesArgs) {
          new Slot("", LINES, Value.ofItems(inputs), all -> script.withInputs(at, all.items()))
              .addTo(slots);
        }
        continue;
      }
      for (int j = 0; j < inputs.size(); j++) {
        int index = j;
        Member.Param param = action.member().params.get(index);
        Function<Value, Script> put =
            input -> script.withInputs(at, Lists.with(inputs, index, input));
        new Slot(param.name(), param.type(), inputs.get(index), put).addTo(slots);
      }
    }
    return slots;
  }

  Script with(Value other) {
    return put.apply(other);
  }

  private void addTo(List<Slot> slots) {
    slots.add(this);
    List<Value> parts = value.parts();
    for (int i = 0; i < parts.size(); i++) {
      int index = i;
      Member.Param param = value.is("new") ? value.constructor().params.get(i) : null;
      JavaType inner =
          param != null
              ? param.type()
              : value.is("items") ? type.of() : i % 2 == 0 ? type.key() : type.value();
      new Slot(
              param != null ? param.name() : name,
              inner,
              parts.get(i),
              part -> with(value.withParts(Lists.with(parts, index, part))))
          .addTo(slots);
    }
  }
}
