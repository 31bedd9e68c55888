package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A Case without its expectation. {@code focus} is the step that it is about: those before it set
 * the scene, and one after it looks at what it did.
 */
record Script(List<Value> typed, List<Step> steps, int focus) {
  record Step(Action action, int times) {}

  Script {
    typed = typed == null ? List.of() : typed;
  }

  Action action(int step) {
    return steps.get(step).action();
  }

  Action last() {
    return steps.getLast().action();
  }

  boolean endsAtFocus() {
    return focus == steps.size() - 1;
  }

  boolean holds(Predicate<Value> test) {
    return steps.stream()
        .anyMatch(step -> step.action().inputs().stream().anyMatch(input -> input.holds(test)));
  }

  Script withTyped(List<Value> lines) {
    return new Script(lines, steps, focus);
  }

  Script withStep(int at, Action action, int times) {
    return new Script(typed, Lists.with(steps, at, new Step(action, times)), focus);
  }

  Script withInputs(int at, List<Value> inputs) {
    return withStep(at, action(at).withInputs(inputs), steps.get(at).times());
  }

  Script inserting(int at, Action action) {
    List<Step> all = new ArrayList<>();
    for (Step step : steps) {
      all.add(new Step(step.action().renumbered(old -> old >= at ? old + 1 : old), step.times()));
    }
    all.add(at, new Step(action, 1));
    return new Script(typed, all, at <= focus ? focus + 1 : focus);
  }

  /** Unchanged if the step is needed. */
  Script without(int at) {
    if (at == focus || steps.stream().anyMatch(step -> step.action().uses(at))) {
      return this;
    }
    List<Step> rest = new ArrayList<>();
    for (Step step : Lists.without(steps, at)) {
      rest.add(new Step(step.action().renumbered(old -> old > at ? old - 1 : old), step.times()));
    }
    return new Script(typed, rest, at < focus ? focus - 1 : focus);
  }
}
