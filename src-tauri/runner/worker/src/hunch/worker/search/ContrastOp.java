package hunch.worker.search;

import hunch.worker.Bug;
import hunch.worker.Code;
import hunch.worker.TrialHost;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** The {@code contrast} op: what each Case makes the code do, and which bugs it would show. */
public final class ContrastOp {
  private static final long STEPS = 200_000;
  private static final long SPARE_STEPS = 1000;

  public record Request(Code code, Api api, List<Bug> bugs, List<Script> cases, long budgetMs) {}

  record Contrast(
      Set<String> behaviour,
      List<Integer> shows,
      List<Integer> lines,
      String ending,
      int linesRead) {}

  /** The last ones are missing if the time ran out, or with {@code spent}. */
  public record Done(List<Contrast> contrasts, boolean spent) {}

  private ContrastOp() {}

  public static Done answer(Request request) {
    List<Contrast> contrasts = new CopyOnWriteArrayList<>();
    try (TrialHost host = new TrialHost(request.code)) {
      Lab lab = new Lab(host, request.api, request.bugs, SPARE_STEPS);
      host.watch(
          () -> {
            Stopwatch clock = new Stopwatch();
            for (Script script : request.cases) {
              if (clock.milliseconds() <= request.budgetMs) {
                contrasts.add(contrast(lab, lab.original.run(script, STEPS)));
              }
            }
          },
          () -> {});
    }
    return new Done(List.copyOf(contrasts), TrialHost.isSpent());
  }

  private static Contrast contrast(Lab lab, Trial trial) {
    String ending = endingOf(trial);
    Candidate candidate = new Candidate(trial, lab);
    boolean canCompare = ending.equals("returned") || ending.equals("threw");
    List<Integer> shows =
        IntStream.range(0, canCompare ? lab.bugs.size() : 0)
            .filter(bug -> candidate.checks().stream().anyMatch(it -> candidate.catches(it, bug)))
            .boxed()
            .toList();
    List<Integer> lines = trial.lines.stream().boxed().toList();
    return new Contrast(candidate.behaviour(), shows, lines, ending, trial.script.typed().size());
  }

  private static String endingOf(Trial trial) {
    if (trial.ending.varied()) {
      return "varies";
    } else if (trial.ending.inputRanOut() && !trial.returned()) {
      return "wantsInput";
    } else if (trial.ending.stopped()) {
      return "stopped";
    } else if (!trial.reachedLastStep()) {
      return "threwEarlier";
    }
    return trial.returned() ? "returned" : "threw";
  }
}
