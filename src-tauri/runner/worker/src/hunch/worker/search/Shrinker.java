package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Makes a card's script as plain as it can be while it stays the same card. */
final class Shrinker {
  private static final int MOST_TRIALS = 300;

  /** A candidate with the check that its card will make. */
  record Choice(Candidate candidate, Check check) {
    double cost() {
      return candidate.cost + check.cost();
    }

    boolean isIdle() {
      return candidate.isIdle(check);
    }
  }

  private final Search search;
  private final Function<Script, Candidate> examine;
  private final Function<Candidate, Check> qualify;
  private Choice best;
  private int trials;

  private Shrinker(
      Search search,
      Function<Script, Candidate> examine,
      Choice start,
      Function<Candidate, Check> qualify) {
    this.search = search;
    this.examine = examine;
    this.qualify = qualify;
    best = start;
  }

  /**
   * {@code examine} runs a script, and {@code qualify} gives the check with which its candidate can
   * stand in. Either may give null.
   */
  static Choice shrink(
      Search search,
      Function<Script, Candidate> examine,
      Choice start,
      Function<Candidate, Check> qualify) {
    Shrinker shrinker = new Shrinker(search, examine, start, qualify);
    Choice before;
    do {
      before = shrinker.best;
      shrinker.shrinkSteps();
      shrinker.shrinkValues();
    } while (shrinker.best != before);
    return shrinker.best;
  }

  private Script script() {
    return best.candidate.trial.script;
  }

  private void shrinkSteps() {
    for (int at = script().steps().size() - 1; at >= 0; at--) {
      if (!adopt(script().without(at))) {
        for (int times = 1; times < script().steps().get(at).times(); times++) {
          adopt(script().withStep(at, script().action(at), times));
        }
      }
    }
  }

  private void shrinkValues() {
    for (int at = 0; at < Slot.allOf(script()).size(); at++) {
      Slot slot = Slot.allOf(script()).get(at);
      for (Value plainer : alternatives(slot)) {
        if (adopt(slot.with(plainer)) || adopt(everywhere(slot, plainer))) {
          break;
        }
      }
    }
  }

  /** A value that appears twice often has to, so it can only change in both places. */
  private Script everywhere(Slot slot, Value plainer) {
    Script script = script();
    List<Slot> slots = Slot.allOf(script);
    int changed = 0;
    for (int at = 0; slot.value().text() != null && at < slots.size(); at++) {
      if (slots.get(at).value().equals(slot.value())
          && slots.get(at).type().unboxed().equals(slot.type().unboxed())) {
        script = Slot.allOf(script).get(at).with(plainer);
        changed++;
      }
    }
    return changed > 1 ? script : script();
  }

  private boolean adopt(Script script) {
    if (script == script()
        || trials >= MOST_TRIALS
        || !search.hasTime()
        || Plainness.of(script) >= best.candidate.cost) {
      return false;
    }
    trials++;
    Candidate candidate = examine.apply(script);
    Check check = candidate == null ? null : qualify.apply(candidate);
    if (check == null || new Choice(candidate, check).cost() >= best.cost()) {
      return false;
    }
    best = new Choice(candidate, check);
    return true;
  }

  private static List<Value> alternatives(Slot slot) {
    Value value = slot.value();
    List<Value> all = new ArrayList<>();
    List<String> typical = Plainness.typicalFor(slot.name());
    if (value.is("char")) {
      "aeblzA1 !".chars().forEach(letter -> all.add(Value.ofChar((char) letter)));
    } else if (!Double.isNaN(value.number())) {
      double number = value.number();
      typical.stream()
          .filter(Value::isNumeral)
          .forEach(text -> all.add(Inventor.like(slot, Double.parseDouble(text))));
      Plainness.NUMBERS.forEach(text -> all.add(Inventor.like(slot, Double.parseDouble(text))));
      for (double unit : new double[] {1000, 100, 10, 5, 1, 0.5}) {
        all.add(Inventor.like(slot, Math.floor(number / unit) * unit));
        all.add(Inventor.like(slot, Math.ceil(number / unit) * unit));
      }
      all.add(Inventor.like(slot, Math.rint(number / 2)));
      if (value.is("text")) {
        all.add(Value.ofText(value.text().substring(0, 1)));
      }
    } else if (value.is("text")) {
      typical.forEach(text -> all.add(Value.ofText(text)));
      Plainness.WORDS.forEach(text -> all.add(Value.ofText(text)));
      String text = value.text();
      for (int count : new int[] {text.length() / 2, 1}) {
        for (int at = 0; count > 0 && at + count <= text.length(); at += count) {
          all.add(Value.ofText(text.substring(0, at) + text.substring(at + count)));
        }
      }
      all.removeIf(each -> !Snapshot.isShowable(each.text()));
    } else if (value.is("items")) {
      shorter(value.items()).forEach(items -> all.add(Value.ofItems(items)));
    } else if (value.is("entries")) {
      shorter(value.entries()).forEach(entries -> all.add(Value.ofEntries(entries)));
    }
    return all;
  }

  private static <T> List<List<T>> shorter(List<T> list) {
    List<List<T>> all = new ArrayList<>();
    for (int count = Math.min(3, list.size()); count > 0; count--) {
      for (int at = 0; at + count <= list.size(); at++) {
        all.add(Lists.without(list, at, count));
      }
    }
    return all;
  }
}
