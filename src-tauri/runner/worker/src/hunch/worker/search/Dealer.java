package hunch.worker.search;

import hunch.worker.search.Goals.Kind;
import hunch.worker.search.Shrinker.Choice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Chooses one target's cards: one for each path, then the edges, then any that catch more bugs. */
final class Dealer {
  private static final int USUAL_MOST = 12;
  private static final int MOST_WITH_NEW_BUGS = 16;
  private static final int MOST = 40;
  private static final double WORTH_OF_A_BUG = 2;
  private static final int PATIENCE_WITH_OWN_BUGS = 400;
  private static final int PATIENCE_WITH_OTHER_BUGS = 100;

  /** A choice with what it would add: goals, bugs that nothing catches yet, and the target's. */
  private record Offer(Choice choice, BitSet goals, boolean isEdge, BitSet fresh, BitSet own) {}

  /** Few new goals make a card that is about one thing, and so one that can be guessed. */
  private static final Comparator<Offer> BEST_FIRST =
      Comparator.comparing(Offer::isEdge)
          .thenComparing(offer -> offer.fresh.isEmpty())
          .thenComparingInt(offer -> offer.goals.cardinality())
          .thenComparingInt(offer -> -offer.fresh.cardinality())
          .thenComparing(offer -> offer.choice.isIdle())
          .thenComparingDouble(
              offer -> offer.choice.cost() - WORTH_OF_A_BUG * offer.own.cardinality());

  private final Search search;
  private final Deck deck;
  private final Lab lab;
  private final Target target;
  private final BitSet covered = new BitSet();
  private final BitSet ownBugs = new BitSet();
  private final boolean wantsPlainCard;
  private final List<Deck.Card> dealt = new ArrayList<>();
  private BitSet bugs;

  Dealer(Search search, Deck deck) {
    this.search = search;
    this.deck = deck;
    lab = search.lab;
    target = search.target;
    bugs = deck.bugsFor(target);
    for (int bug = 0; bug < lab.bugs.size(); bug++) {
      ownBugs.set(bug, target.member().spans(lab.bugs.get(bug).line()));
    }
    boolean hasRun = target.member().spans(deck.lines.nextSetBit(target.member().line));
    wantsPlainCard =
        target.role() == Target.Role.PRIVATE ? !hasRun : target.role() != Target.Role.CONSTRUCTOR;
  }

  List<Deck.Card> deal() {
    Pool pool = new Pool(search);
    pool.strengthen(Bits.where(bugs, ownBugs::get), PATIENCE_WITH_OWN_BUGS);
    pool.strengthen(Bits.where(bugs, bug -> !ownBugs.get(bug)), PATIENCE_WITH_OTHER_BUGS);
    List<Candidate> left = new ArrayList<>(pool.candidates);
    for (Offer offer; dealt.size() < MOST && (offer = best(left, true)) != null; ) {
      left.remove(offer.choice.candidate());
      dealForGoals(offer);
    }
    for (Offer offer; dealt.size() < MOST_WITH_NEW_BUGS && (offer = best(left, false)) != null; ) {
      left.remove(offer.choice.candidate());
      dealForBugs(offer);
    }
    return dealt;
  }

  private Offer best(List<Candidate> candidates, boolean forGoals) {
    Offer best = null;
    for (Candidate candidate : candidates) {
      BitSet goals = newGoals(candidate);
      if (forGoals && goals.isEmpty() || deck.hasCardThatShows(candidate.behaviour())) {
        continue;
      }
      boolean isEdge = candidate.trial.ending.thrown() != null || has(goals, Kind::isEdge);
      boolean isPath = has(goals, kind -> !kind.isEdge());
      for (Check check : candidate.checks()) {
        BitSet fresh = candidate.catches(check, bugs);
        BitSet own = candidate.catches(check, ownBugs);
        Offer offer = new Offer(new Choice(candidate, check), goals, isEdge, fresh, own);
        boolean isWanted =
            forGoals && (isPath || dealt.size() < USUAL_MOST)
                || !fresh.isEmpty() && dealt.size() < MOST_WITH_NEW_BUGS;
        if (isWanted && (best == null || BEST_FIRST.compare(offer, best) < 0)) {
          best = offer;
        }
      }
    }
    return best;
  }

  private BitSet newGoals(Candidate candidate) {
    return Bits.where(
        candidate.trial.focusGoals(),
        id -> {
          Goals.Goal goal = lab.goals.get(id);
          if (covered.get(id) || !goal.kind().earnsCard()) {
            return false;
          }
          if (goal.line() == 0) {
            return wantsPlainCard && (goal.kind() != Kind.EMPTY || target.caresAboutEmptiness());
          }
          return target.member().spans(goal.line()) && target.role() != Target.Role.PRIVATE
              || !deck.covered.get(id) && !deck.belongsToAnother(goal.line(), target);
        });
  }

  private void dealForGoals(Offer offer) {
    boolean threw = offer.choice.candidate().trial.ending.thrown() != null;
    Choice choice =
        shrink(
            offer,
            other ->
                newGoals(other).equals(offer.goals)
                    && (other.trial.ending.thrown() != null) == threw);
    Set<String> needs = new TreeSet<>();
    Goals.Goal telling = null;
    for (int id : choice.candidate().trial.focusGoals().stream().toArray()) {
      Goals.Goal goal = lab.goals.get(id);
      if (offer.goals.get(id) || goal.kind() == Kind.RETURNS || goal.kind() == Kind.EXCEPTION) {
        needs.add(Trial.nameOf(target.member(), goal));
        telling = telling == null || tells(goal) >= tells(telling) ? goal : telling;
      }
    }
    add(choice, needs, telling);
  }

  /** Such a card needs just enough to tell it from the others. With nothing, it is left out. */
  private void dealForBugs(Offer offer) {
    Choice choice =
        shrink(
            offer,
            other ->
                isUnlikeTheOthers(other.behaviour())
                    || other.behaviour().containsAll(offer.choice.candidate().behaviour()));
    Trial trial = choice.candidate().trial;
    Set<String> needs = new TreeSet<>(choice.candidate().behaviour());
    if (!isUnlikeTheOthers(needs)) {
      return;
    }
    List<Goals.Goal> own = trial.focusGoals().stream().mapToObj(lab.goals::get).toList();
    Set<String> outcome = new TreeSet<>();
    own.stream()
        .filter(goal -> goal.kind() == Kind.RETURNS || goal.kind() == Kind.EXCEPTION)
        .forEach(goal -> outcome.add(Trial.nameOf(target.member(), goal)));
    for (String goal : List.copyOf(needs).reversed()) {
      needs.remove(goal);
      if (outcome.contains(goal) || !isUnlikeTheOthers(needs)) {
        needs.add(goal);
      }
    }
    Kind kind =
        own.stream()
            .filter(goal -> needs.contains(Trial.nameOf(target.member(), goal)))
            .max(Comparator.comparingInt(Dealer::tells))
            .map(Goals.Goal::kind)
            .orElse(Kind.RETURNS);
    add(choice, needs, new Goals.Goal(kind, "", lab.bugs.get(offer.fresh.nextSetBit(0)).line()));
  }

  private boolean isUnlikeTheOthers(Set<String> behaviour) {
    return dealt.stream().noneMatch(card -> card.shows().containsAll(behaviour));
  }

  private Choice shrink(Offer offer, Predicate<Candidate> isTheSameCard) {
    BitSet mustCatch = (BitSet) offer.fresh.clone();
    mustCatch.or(offer.own);
    boolean mayBeIdle = offer.choice.isIdle();
    return Shrinker.shrink(
        search,
        search::examine,
        offer.choice,
        other ->
            !isTheSameCard.test(other) || deck.hasCardThatShows(other.behaviour())
                ? null
                : other.checks().stream()
                    .filter(check -> mustCatch.stream().allMatch(bug -> other.catches(check, bug)))
                    .filter(check -> mayBeIdle || !other.isIdle(check))
                    .min(Comparator.comparingDouble(Check::cost))
                    .orElse(null));
  }

  private void add(Choice choice, Set<String> needs, Goals.Goal telling) {
    Candidate candidate = choice.candidate();
    if (!candidate.repeats(choice.check())) {
      search.sawVariation = true;
      return;
    }
    Trial trial = candidate.trial;
    Member member = target.member();
    Deck.Card card =
        new Deck.Card(
            telling.line() > 0 ? telling.line() : member.line,
            telling.kind(),
            needs,
            candidate.behaviour(),
            trial.script.focus(),
            candidate.toCase(choice.check()));
    dealt.add(card);
    deck.cards.add(card);
    covered.or(trial.focusGoals());
    trial.goals.forEach(deck.covered::or);
    deck.lines.or(trial.lines);
    BitSet caught = candidate.catches(choice.check(), bugs);
    deck.uncaught.andNot(caught);
    bugs = Bits.where(bugs, deck.uncaught::get);
  }

  /** How much a goal says about a card, for its hints. */
  private static int tells(Goals.Goal goal) {
    int rank =
        goal.kind() == Kind.EMPTY ? Kind.SKIPPED.ordinal() * 2 + 1 : goal.kind().ordinal() * 2;
    return goal.kind() == Kind.PATH && goal.line() == 0 ? 1 : rank;
  }

  private boolean has(BitSet goals, Predicate<Kind> test) {
    return goals.stream().anyMatch(goal -> test.test(lab.goals.get(goal).kind()));
  }
}
