package hunch.service;

import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.ElementFilter;

/** Recognises the library calls that set code running on another thread. */
final class Threads {
  /** Patterns of method names, by a supertype of the class that declares them. */
  private static final Map<String, String> STARTERS =
      Map.of(
          "java.lang.Thread", "start|startVirtualThread",
          "java.lang.Thread.Builder", "start",
          "java.util.Timer", "schedule.*",
          "java.util.concurrent.Executor", "execute|submit.*|invoke.*|schedule.*",
          "java.util.concurrent.CompletionService", "submit",
          "java.util.concurrent.CompletionStage", ".*Async",
          "java.util.concurrent.ForkJoinTask", "fork|invokeAll",
          "javax.swing.Timer", "start|restart",
          "javax.swing.SwingWorker", "execute",
          "javax.swing.SwingUtilities", "invokeLater");

  private static final List<String> TASKS =
      List.of("java.lang.Runnable", "java.util.concurrent.Callable", "java.util.concurrent.Future");

  private Threads() {}

  static boolean starts(Syntax syntax, Call call) {
    return call.owner().startsWith("java")
        && STARTERS.entrySet().stream()
            .anyMatch(
                starter ->
                    call.name().matches(starter.getValue())
                        && syntax.isA(Syntax.owner(call.method()).asType(), starter.getKey()));
  }

  /** The unit's methods that the library calls on such a thread. */
  static List<ExecutableElement> tasksIn(Syntax syntax) {
    return ElementFilter.methodsIn(syntax.declared()).stream()
        .filter(method -> Syntax.name(method).matches("run|call|compute|doInBackground"))
        .filter(
            method ->
                TASKS.stream().anyMatch(task -> syntax.isA(Syntax.owner(method).asType(), task)))
        .toList();
  }
}
