package hunch.worker.search;

import hunch.worker.search.Goals.Kind;
import hunch.worker.search.Shrinker.Choice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One target's cards for inputs on which it never ends, or overflows the stack. */
final class Runaways {
  static final String OVERFLOW = StackOverflowError.class.getName();

  private static final long STEPS_TO_BE_SURE = 2_000_000;
  private static final int MOST_CONFIRMED = 6;

  /** Code that takes long for a large number is only slow. */
  private static final int LARGEST_NUMBER = 1000;

  private final Lab lab;
  private final Map<BitSet, Script> suspects = new LinkedHashMap<>();

  Runaways(Lab lab) {
    this.lab = lab;
  }

  /** Keeps the plainest script for each behaviour that outran the search's few steps. */
  void note(Trial trial) {
    Script script = trial.script;
    boolean isSuspect = trial.ending.ranOn() || trial.ending.thrown() instanceof StackOverflowError;
    if (isSuspect
        && isFair(trial)
        && !script.holds(value -> Math.abs(value.number()) > LARGEST_NUMBER && !value.is("char"))) {
      suspects.merge(
          trial.focusGoals(),
          script.endsAtFocus() ? script : script.without(script.steps().size() - 1),
          (one, other) -> Plainness.of(other) < Plainness.of(one) ? other : one);
    }
  }

  /** At most one of each kind. */
  List<Deck.Card> deal(Search search, Deck deck) {
    Member member = search.target.member();
    if (search.target.role() == Target.Role.PRIVATE
        && member.spans(deck.runawayLines.nextSetBit(member.line))) {
      return List.of();
    }
    List<Deck.Card> cards = new ArrayList<>();
    List<Check> dealt = new ArrayList<>();
    List<Script> plainestFirst =
        suspects.values().stream()
            .sorted(Comparator.comparingDouble(Plainness::of))
            .limit(MOST_CONFIRMED)
            .toList();
    for (Script script : plainestFirst) {
      Candidate found = search.hasTime() ? confirm(script) : null;
      Check check = found == null ? null : checkOf(found.trial);
      if (check == null || dealt.contains(check)) {
        continue;
      }
      dealt.add(check);
      Choice plain =
          Shrinker.shrink(
              search,
              this::confirm,
              new Choice(found, check),
              other -> check.equals(checkOf(other.trial)) ? check : null);
      cards.add(cardOf(plain, member));
      deck.runawayLines.or(plain.candidate().trial.lines);
    }
    return cards;
  }

  private Candidate confirm(Script script) {
    Trial trial = lab.original.run(script, STEPS_TO_BE_SURE);
    return checkOf(trial) == null ? null : new Candidate(trial, lab);
  }

  /** Null unless it ran away. An endless card expects what the code fails to do: to come back. */
  private static Check checkOf(Trial trial) {
    if (!isFair(trial)) {
      return null;
    }
    if (trial.ending.thrown() instanceof StackOverflowError) {
      return new Check.Throws(OVERFLOW);
    }
    return trial.ending.endless() ? new Check.DoesNotThrow() : null;
  }

  private static boolean isFair(Trial trial) {
    return !trial.focusGoals().isEmpty()
        && trial.step == trial.script.focus()
        && !trial.ending.varied()
        && !trial.ending.inputRanOut();
  }

  private Deck.Card cardOf(Choice choice, Member member) {
    Trial trial = choice.candidate().trial;
    Goals.Goal goal =
        trial.focusGoals().stream()
            .mapToObj(lab.goals::get)
            .filter(each -> each.kind() == Kind.ENDLESS || each.kind() == Kind.OVERFLOW)
            .findFirst()
            .orElseThrow();
    return new Deck.Card(
        member.line,
        goal.kind(),
        Set.of(Trial.nameOf(member, goal)),
        choice.candidate().behaviour(),
        trial.script.focus(),
        choice.candidate().toCase(choice.check()));
  }
}
