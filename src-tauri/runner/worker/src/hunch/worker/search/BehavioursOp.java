package hunch.worker.search;

import hunch.worker.Code;
import hunch.worker.TrialHost;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** The {@code behaviours} op: what each Case makes the code do, whatever it expects. */
public final class BehavioursOp {
  private static final long STEPS = 20_000_000;

  public record Request(Code code, Api api, List<Script> cases) {}

  /** With {@code spent}, the last ones may be missing. */
  public record Done(List<Set<String>> behaviours, boolean spent) {}

  private BehavioursOp() {}

  public static Done answer(Request request) {
    List<Set<String>> behaviours = new CopyOnWriteArrayList<>();
    try (TrialHost host = new TrialHost(request.code)) {
      Lab lab = new Lab(host, request.api, List.of(), 0);
      host.watch(
          () ->
              request.cases.forEach(
                  script -> behaviours.add(lab.original.run(script, STEPS).behaviour(lab.goals))),
          () -> {});
    }
    return new Done(List.copyOf(behaviours), TrialHost.isSpent());
  }
}
