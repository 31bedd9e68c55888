package hunch.worker;

import com.google.gson.annotations.SerializedName;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** An exception, at the innermost line of the student's source that it passed. */
record Thrown(
    @SerializedName("class") String className,
    String message,
    String file,
    Integer line,
    String trace) {
  private static final int MOST_FRAMES = 20;
  private static final int MOST_CAUSES = 20;

  /** The exception or the first of its causes that passed through student code, or null. */
  static Throwable fromStudent(Throwable thrown, Program program) {
    for (int i = 0; thrown != null && thrown != Ended.SIGNAL && i < MOST_CAUSES; i++) {
      boolean isWrapper =
          thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
      if (!isWrapper
          && Arrays.stream(thrown.getStackTrace())
              .anyMatch(frame -> program.isStudent(frame.getClassName()))) {
        return thrown;
      }
      thrown =
          thrown.getClass().getClassLoader() instanceof StudentLoader ? null : thrown.getCause();
    }
    return null;
  }

  /** Can run the student's own getMessage, so it needs a {@link Supervisor}. */
  static Thrown of(Throwable thrown, Program program) {
    return of(thrown, Texts.shorten(thrown.getMessage()), program);
  }

  static Thrown of(Throwable thrown, String message, Program program) {
    Class<?> type = thrown.getClass();
    String name = Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
    List<StackTraceElement> frames =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> !frame.getClassName().startsWith("hunch.worker."))
            .toList();
    Predicate<StackTraceElement> isStudents =
        frame -> program.isStudent(frame.getClassName()) && frame.getLineNumber() > 0;
    StackTraceElement place = frames.stream().filter(isStudents).findFirst().orElse(null);
    int shown = frames.size();
    while (place != null && !isStudents.test(frames.get(shown - 1))) {
      shown--;
    }
    String trace = trace(message == null ? name : name + ": " + message, frames.subList(0, shown));
    return place == null
        ? new Thrown(name, message, null, null, trace)
        : new Thrown(name, message, place.getFileName(), place.getLineNumber(), trace);
  }

  private static String trace(String heading, List<StackTraceElement> frames) {
    StringBuilder trace = new StringBuilder(heading);
    frames.stream().limit(MOST_FRAMES).forEach(frame -> trace.append("\n\tat ").append(frame));
    if (frames.size() > MOST_FRAMES) {
      trace.append("\n\t... ").append(frames.size() - MOST_FRAMES).append(" more");
    }
    return trace.toString();
  }
}
