package hunch.worker.search;

import com.google.gson.annotations.SerializedName;
import hunch.worker.search.Goals.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cards of the whole file so far, and what they have left to do. */
final class Deck {
  /**
   * A guess uncovers a card if its behaviour includes all that the card {@code needs}. {@code
   * shows} is the behaviour of the card's own Case.
   */
  record Card(
      int line,
      Kind kind,
      Set<String> needs,
      Set<String> shows,
      int step,
      @SerializedName("case") Map<String, Object> theCase) {}

  final List<Card> cards = new ArrayList<>();
  final BitSet covered = new BitSet();
  final BitSet lines = new BitSet();
  final BitSet runawayLines = new BitSet();
  final BitSet uncaught = new BitSet();

  private final Lab lab;
  private final List<Target> targets;

  Deck(Lab lab, List<Target> targets) {
    this.lab = lab;
    this.targets = targets;
    uncaught.set(0, lab.bugs.size());
  }

  /** Whether the line is in another member that has, or will get, cards of its own. */
  boolean belongsToAnother(int line, Target target) {
    return !target.member().spans(line)
        && targets.stream()
            .anyMatch(other -> other.role() != Target.Role.PRIVATE && other.member().spans(line));
  }

  /** The uncaught bugs, but for those that a later member is better placed to catch. */
  BitSet bugsFor(Target target) {
    List<Target> later = targets.subList(targets.indexOf(target) + 1, targets.size());
    return Bits.where(
        uncaught,
        bug -> {
          int line = lab.bugs.get(bug).line();
          return target.member().spans(line)
              || later.stream()
                  .noneMatch(
                      other ->
                          other.role().compareTo(Target.Role.CONSTRUCTOR) < 0
                              && other.member().spans(line));
        });
  }

  boolean hasCardThatShows(Set<String> behaviour) {
    return cards.stream().anyMatch(card -> card.shows().equals(behaviour));
  }

  /** The lines of conditions that no card takes every way out of. */
  List<Integer> openLines() {
    return lab.sites.stream()
        .filter(
            site ->
                site.taken == Site.NONE
                    ? !site.cases.values().stream().allMatch(covered::get)
                    : !covered.get(site.taken) || !covered.get(site.fallen))
        .map(site -> site.line)
        .distinct()
        .toList();
  }
}
