package hunch.worker;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import hunch.common.Channel;
import hunch.common.Site;
import hunch.worker.record.Recorder;
import hunch.worker.record.Report;
import java.lang.reflect.Method;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The {@code record} op: one test or one program, on classes that the service has prepared. */
final class RecordOp {
  record Request(
      Code code,
      String sites,
      Map<String, String> testClasses,
      TestId test,
      @SerializedName("class") String className,
      List<String> args,
      List<String> typed,
      long timeoutMs,
      boolean onlyRan) {}

  record Done(
      Result.Status status,
      JsonObject actual,
      boolean varied,
      boolean inputRanOut,
      Report trace,
      boolean spent) {}

  private static String lastText;
  private static Site[] lastSites;

  private RecordOp() {}

  static Done answer(Request request) {
    if (!request.sites().equals(lastText)) {
      lastSites = Channel.GSON.fromJson(request.sites(), Site[].class);
      lastText = request.sites();
    }
    Map<String, String> tests = Objects.requireNonNullElse(request.testClasses(), Map.of());
    try (Program program = new Program(request.code(), tests)) {
      Iterator<String> typed =
          Objects.requireNonNullElse(request.typed(), List.<String>of()).iterator();
      Run run = new Run(new StudentLoader(program), () -> typed.hasNext() ? typed.next() : null);
      run.recorder = new Recorder(lastSites);
      run.terminal.transcript.listener = (kind, text) -> run.recorder.printed(kind, text);
      Supervisor.Limits limits = Supervisor.Limits.forTest(request.timeoutMs());
      Result.Status status =
          request.test() == null
              ? runProgram(request, run, limits)
              : new TestRun(run, request.test(), limits).status();
      // The objects in `actual` stay undescribed, since that would run their toString.
      JsonObject actual = run.actual == null ? null : run.actual.json();
      Report trace = run.recorder.report(request.onlyRan());
      return new Done(
          status, actual, run.varied, run.terminal.inputRanOut(), trace, Supervisor.isSpent());
    } finally {
      Heap.shrink();
    }
  }

  private static Result.Status runProgram(Request request, Run run, Supervisor.Limits limits) {
    Method main = ConsoleOp.findMain(run.loader, request.className());
    String[] args = request.args().toArray(String[]::new);
    Throwable escaped =
        Supervisor.execute(
            run,
            limits,
            () -> ConsoleOp.invoke(run.loader.loadClass(request.className()), main, args),
            () -> {
              if (run.isExiting()) {
                run.end(null);
              }
            });
    if (run.stop() != null) {
      return Result.Status.STOPPED;
    }
    return escaped == null && !run.keptAsking() ? Result.Status.PASSED : Result.Status.FAILED;
  }
}
