package hunch.worker.search;

import com.google.gson.annotations.SerializedName;
import hunch.worker.Bug;
import hunch.worker.Code;
import hunch.worker.Events;
import hunch.worker.TrialHost;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The {@code explore} op: finds cards, or for each bug a Case that tells it from the original. */
public final class ExploreOp {
  private static final long SPARE_STEPS_FOR_CARDS = 1000;

  /** As in the hunt, so that a slow bug is not taken for an endless one. */
  private static final long SPARE_STEPS_FOR_WITNESSES = 100_000;

  private static final int PATIENCE_FOR_WITNESSES = 600;

  public record Request(
      Code code,
      Api api,
      List<Bug> bugs,
      List<String> values,
      boolean witnesses,
      long seed,
      long budgetMs) {}

  record Witness(String bug, @SerializedName("case") Map<String, Object> theCase) {}

  /** {@code members} is how many could be called. The lists name those that got no cards. */
  public record Done(
      int members,
      List<String> varying,
      List<String> endless,
      List<Integer> openLines,
      boolean cutShort,
      boolean spent) {}

  private final Request request;
  private final Lab lab;
  private final List<Target> targets;
  private final Deck deck;
  private final Queue<Map.Entry<String, Object>> found = new ConcurrentLinkedQueue<>();
  private final Queue<String> varying = new ConcurrentLinkedQueue<>();
  private final Queue<String> endless = new ConcurrentLinkedQueue<>();
  private volatile boolean cutShort;

  private ExploreOp(Request request, TrialHost host) {
    this.request = request;
    request.api.prepareForSearch();
    long spareSteps = request.witnesses ? SPARE_STEPS_FOR_WITNESSES : SPARE_STEPS_FOR_CARDS;
    lab =
        new Lab(host, request.api, Objects.requireNonNullElse(request.bugs, List.of()), spareSteps);
    Objects.requireNonNullElse(request.values, List.<String>of()).forEach(lab.constants::propose);
    targets = Target.allOf(request.api);
    deck = new Deck(lab, targets);
  }

  public static Done answer(Request request, Events events) {
    try (TrialHost host = new TrialHost(request.code)) {
      ExploreOp op = new ExploreOp(request, host);
      boolean finished = host.watch(op::searchAll, () -> op.send(events));
      return new Done(
          op.targets.size(),
          List.copyOf(op.varying),
          List.copyOf(op.endless),
          finished ? op.deck.openLines() : List.of(),
          op.cutShort || !finished,
          TrialHost.isSpent());
    }
  }

  private void send(Events events) {
    for (Map.Entry<String, Object> event; (event = found.poll()) != null; ) {
      events.send(event.getKey(), event.getValue());
    }
  }

  private void searchAll() {
    Stopwatch clock = new Stopwatch();
    for (int i = 0; i < targets.size() && !(request.witnesses && deck.uncaught.isEmpty()); i++) {
      long now = clock.milliseconds();
      if (now > request.budgetMs) {
        cutShort = true;
        return;
      }
      // Most members need little, so each may take more than an even share, but never all.
      long until = now + (request.budgetMs - now) * 2 / (targets.size() - i + 2);
      Target target = targets.get(i);
      Search search = new Search(lab, target, request.seed, () -> clock.milliseconds() < until);
      BitSet uncaught = (BitSet) deck.uncaught.clone();
      if (request.witnesses) {
        findWitnesses(search);
      } else {
        findCards(search);
      }
      cutShort |= clock.milliseconds() >= until;
      Bits.where(uncaught, bug -> !deck.uncaught.get(bug)).stream().forEach(lab::release);
    }
  }

  private void findCards(Search search) {
    List<Deck.Card> cards = new ArrayList<>(new Dealer(search, deck).deal());
    cards.addAll(search.runaways.deal(search, deck));
    if (!cards.isEmpty()) {
      found.add(Map.entry("cards", cards));
    } else if (search.sawVariation) {
      varying.add(search.target.member().name);
    } else if (search.sawNoEnd) {
      endless.add(search.target.member().name);
    }
  }

  private void findWitnesses(Search search) {
    Pool pool = new Pool(search);
    pool.strengthen(deck.uncaught, PATIENCE_FOR_WITNESSES);
    for (int bug : deck.uncaught.stream().toArray()) {
      Shrinker.Choice choice = pool.catcherOf(bug);
      if (choice != null && choice.candidate().repeats(choice.check())) {
        deck.uncaught.clear(bug);
        Witness witness =
            new Witness(lab.bugs.get(bug).id(), choice.candidate().toCase(choice.check()));
        found.add(Map.entry("witness", witness));
      }
    }
  }
}
