package hunch.worker.search;

import java.util.List;
import java.util.function.Predicate;

/** Makes a new script from one that was interesting. */
final class Mutator {
  private static final int MOST_TIMES = 20;

  private final Author author;
  private final Inventor inventor;

  Mutator(Author author, Inventor inventor) {
    this.author = author;
    this.inventor = inventor;
  }

  Script mutate(Trial parent) {
    Script script = parent.script;
    if (!parent.comparisons.isEmpty() && inventor.chance(0.25)) {
      script = steer(script, inventor.any(parent.comparisons));
      if (inventor.chance(0.7)) {
        return script;
      }
    }
    do {
      script = change(script);
    } while (inventor.chance(0.35));
    return script;
  }

  /** Moves a value by the gap between the sides of a condition, in the hope of closing it. */
  Script steer(Script script, Trace.Comparison comparison) {
    double left = comparison.left();
    double right = comparison.right();
    if (!comparison.site().cases.isEmpty()) {
      right = inventor.any(List.copyOf(comparison.site().cases.keySet()));
    }
    if (!Double.isFinite(left - right)) {
      return change(script);
    }
    boolean flips = inventor.chance(0.5);
    double from = flips ? right : left;
    double to = (flips ? left : right) + (inventor.chance(0.5) ? 0 : inventor.below(3) - 1);
    int gap = (int) Math.clamp(to - from, -100, 100);
    List<Slot> slots = Slot.allOf(script);
    Slot slot = pick(slots, each -> each.value().number() == from);
    if (slot != null && inventor.chance(0.8)) {
      return slot.with(Inventor.like(slot, to));
    }
    slot = pick(slots, each -> hasLength(each.value(), from));
    if (slot != null && inventor.chance(0.7)) {
      return slot.with(inventor.resize(slot, gap));
    }
    slot =
        pick(
            slots, each -> each.value().is("text") && each.value().text().indexOf((int) from) >= 0);
    if (slot != null && to >= ' ' && to <= '~' && inventor.chance(0.7)) {
      return slot.with(Value.ofText(slot.value().text().replace((char) from, (char) to)));
    }
    if (script.focus() > 1 && inventor.chance(0.3)) {
      return repeat(script, gap);
    }
    slot = pick(slots, each -> !Double.isNaN(each.value().number()));
    if (slot == null) {
      return change(script);
    }
    double number = slot.value().number();
    boolean scales = from != 0 && inventor.chance(0.3);
    return slot.with(Inventor.like(slot, scales ? number * to / from : number + to - from));
  }

  private Script change(Script script) {
    List<Slot> slots = Slot.allOf(script);
    if (slots.isEmpty() || inventor.chance(script.steps().size() > 1 ? 0.45 : 0.1)) {
      return switch (inventor.below(6)) {
        case 0, 1 -> author.withAnotherCall(script);
        case 2, 3 -> author.withAnotherLook(script);
        case 4 -> script.without(inventor.below(script.steps().size()));
        default -> repeat(script, inventor.below(5) - 1);
      };
    }
    Slot slot = inventor.any(slots);
    if (inventor.chance(0.2)) {
      // Finding, removing and comparing all need the same value twice.
      Slot twin = pick(slots, other -> other.type().unboxed().equals(slot.type().unboxed()));
      if (!twin.value().is("earlier") && !twin.value().is("null")) {
        return slot.with(twin.value());
      }
    }
    if (slot.value().is("char") && inventor.chance(0.3)) {
      Slot text = pick(slots, other -> other.value().is("text") && !other.value().isEmpty());
      String letters = text == null ? null : text.value().text();
      char letter = letters == null ? 'a' : letters.charAt(inventor.below(letters.length()));
      return slot.with(Value.ofChar(Character.isSurrogate(letter) ? 'a' : letter));
    }
    return slot.with(inventor.change(slot));
  }

  private Script repeat(Script script, int more) {
    int at = inventor.below(script.focus() + 1);
    Action action = script.action(at);
    if (at == script.focus() || action.method() == null || !action.method().may("mutates")) {
      return script;
    }
    return script.withStep(
        at, action, Math.clamp(script.steps().get(at).times() + more, 1, MOST_TIMES));
  }

  private static boolean hasLength(Value value, double length) {
    return value.is("text")
        ? value.text().length() == length
        : value.is("items") && value.items().size() == length;
  }

  private Slot pick(List<Slot> slots, Predicate<Slot> suits) {
    List<Slot> suitable = slots.stream().filter(suits).toList();
    return suitable.isEmpty() ? null : inventor.any(suitable);
  }
}
