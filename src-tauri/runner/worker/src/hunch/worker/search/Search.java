package hunch.worker.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Tries scripts for one target, and keeps the plainest for each thing that it was seen to do. */
final class Search {
  private static final int FIRST_TRIALS = 40;
  private static final int PATIENCE_WHEN_COMPLETE = 120;
  private static final int PATIENCE = 700;
  private static final int MOST_TRIALS = 4000;
  private static final int MOST_BEHAVIOURS = 400;
  private static final long USUAL_STEPS = 5000;
  private static final long STEPS_FOR_HEAVY_CODE = 1_000_000;
  private static final long MOST_STEPS_IN_ALL = 8_000_000;

  private record Near(Trial trial, Trace.Comparison comparison) {}

  final Lab lab;
  final Target target;
  final Runaways runaways;
  boolean sawVariation;
  boolean sawNoEnd;

  private final BooleanSupplier hasTime;
  private final Inventor inventor;
  private final Author author;
  private final Mutator mutator;
  private final PromptTypist typist;
  private final Map<List<Object>, Candidate> plainest = new LinkedHashMap<>();
  private final Map<Integer, Candidate> plainestByGoal = new HashMap<>();
  private final Map<Site, Near> nearest = new LinkedHashMap<>();
  private final List<Trial> parents = new ArrayList<>();
  private final Set<Script> tried = new HashSet<>();
  private final BitSet seen = new BitSet();
  private final BitSet covered = new BitSet();
  private long steps = USUAL_STEPS;
  private long spent;

  Search(Lab lab, Target target, long seed, BooleanSupplier hasTime) {
    this.lab = lab;
    this.target = target;
    this.hasTime = hasTime;
    runaways = new Runaways(lab);
    inventor =
        new Inventor(lab, target.member(), new Random(seed ^ target.member().name.hashCode()));
    author = new Author(lab.api, target, inventor);
    mutator = new Mutator(author, inventor);
    typist = new PromptTypist(target, inventor);
  }

  /** The plainest script for each behaviour. */
  List<Candidate> explore() {
    int idle = 0;
    for (int trials = 0; trials < MOST_TRIALS && canGoOn(); trials++) {
      if (trials == FIRST_TRIALS && covered.isEmpty() && sawNoEnd) {
        steps = STEPS_FOR_HEAVY_CODE;
        tried.clear();
      }
      List<Near> open = nearest.values().stream().filter(this::isOpen).toList();
      if (idle++ > (open.isEmpty() ? PATIENCE_WHEN_COMPLETE : PATIENCE)) {
        break;
      }
      int known = seen.cardinality() + covered.cardinality();
      if (trials < FIRST_TRIALS || parents.isEmpty() || inventor.chance(0.15)) {
        attempt(author.write());
      } else if (!open.isEmpty() && inventor.chance(0.5)) {
        Near near = inventor.any(open);
        attempt(
            inventor.chance(0.6)
                ? mutator.steer(near.trial.script, near.comparison)
                : mutator.mutate(near.trial));
      } else {
        attempt(mutator.mutate(inventor.any(parents)));
      }
      idle = seen.cardinality() + covered.cardinality() > known ? 0 : idle;
    }
    Set<Candidate> found = new LinkedHashSet<>(plainest.values());
    found.addAll(plainestByGoal.values());
    return List.copyOf(found);
  }

  /** A variation on one of these, or null if it came to nothing. */
  Candidate vary(List<Candidate> models) {
    return attempt(
        inventor.chance(0.15) ? author.write() : mutator.mutate(inventor.any(models).trial));
  }

  /** Runs exactly this script. Null unless it could be a card. */
  Candidate examine(Script script) {
    return judge(lab.original.run(script, steps));
  }

  boolean canGoOn() {
    return spent < MOST_STEPS_IN_ALL && hasTime();
  }

  boolean hasTime() {
    return hasTime.getAsBoolean();
  }

  private boolean isOpen(Near near) {
    Site site = near.comparison.site();
    return !covered.get(site.fallen)
        || site.taken != Site.NONE && !covered.get(site.taken)
        || site.boundary != Site.NONE && !covered.get(site.boundary)
        || !site.cases.values().stream().allMatch(covered::get);
  }

  private Candidate attempt(Script script) {
    if (tried.contains(script)) {
      return null;
    }
    Trial trial = lab.original.run(script, steps, typist);
    tried.add(trial.script);
    spent += trial.ending.steps();
    sawNoEnd |= trial.ending.stopped();
    sawVariation |= trial.ending.varied();
    runaways.note(trial);
    if (trial.ending.thrown() != null && trial.step == script.focus()) {
      trial.script = trial.script.without(script.steps().size() - 1);
    }
    Candidate candidate = judge(trial);
    if (!trial.ending.stopped()) {
      learnFrom(trial, candidate);
    }
    return candidate;
  }

  private void learnFrom(Trial trial, Candidate candidate) {
    for (Trace.Comparison comparison : trial.comparisons) {
      Near best = nearest.get(comparison.site());
      // Ties go to the newer one, so that the search can drift across a plateau.
      if (best == null
          || comparison.distance() <= best.comparison.distance() && candidate != null
          || best.comparison.distance() == 0) {
        nearest.put(comparison.site(), new Near(trial, comparison));
      }
    }
    BitSet goals = trial.focusGoals();
    boolean isNew = !Bits.within(goals, seen);
    seen.or(goals);
    if (candidate != null) {
      covered.or(goals);
      goals.stream().forEach(goal -> plainestByGoal.merge(goal, candidate, Candidate::plainer));
      List<Object> behaviour = List.of(goals, trial.script.last().member());
      if (plainest.containsKey(behaviour) || plainest.size() < MOST_BEHAVIOURS) {
        isNew |= plainest.merge(behaviour, candidate, Candidate::plainer) == candidate;
      }
    }
    if (isNew) {
      parents.add(trial);
    }
  }

  private Candidate judge(Trial trial) {
    Throwable thrown = trial.ending.thrown();
    Script script = trial.script;
    Member member = target.member();
    int firstLine = trial.lines.nextSetBit(member.line);
    boolean isFair =
        thrown == null
            ? !trial.ending.exited() || script.last().returns().is("void")
            : script.endsAtFocus()
                && thrown instanceof Exception
                && !(thrown instanceof ReflectiveOperationException)
                // That null breaks code which never expected one teaches nothing.
                && !(thrown instanceof NullPointerException && script.holds(Value.NULL::equals));
    boolean hadItsInput = !trial.ending.inputRanOut() || target.readsToEnd() && thrown == null;
    boolean suits =
        trial.reachedLastStep()
            && isFair
            && hadItsInput
            && !trial.ending.varied()
            && member.spans(firstLine);
    return suits ? new Candidate(trial, lab) : null;
  }
}
