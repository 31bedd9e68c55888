package hunch.worker;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.stream.Stream;

/** How one test of a suite ended. */
record Outcome(
    @SerializedName("class") String className,
    String method,
    Result.Status status,
    long elapsedMs,
    String message,
    String assertion,
    Thrown thrown,
    Stop stop,
    boolean varied,
    List<String> touched,
    Cases cases) {
  TestId test() {
    return new TestId(className, method);
  }

  boolean hasFailed() {
    return status == Result.Status.FAILED || status == Result.Status.STOPPED;
  }

  /** The same fate for another test. */
  Outcome of(TestId test) {
    return retold(test, elapsedMs, varied, touched, cases);
  }

  /** Together with a later case of the same test. The first that failed speaks for both. */
  Outcome with(Outcome later) {
    boolean stands = hasFailed() || later.status == Result.Status.SKIPPED;
    return (stands ? this : later)
        .retold(
            test(),
            elapsedMs + later.elapsedMs,
            varied || later.varied,
            Stream.concat(touched.stream(), later.touched.stream()).distinct().sorted().toList(),
            cases.with(later.cases));
  }

  private Outcome retold(
      TestId test, long ms, boolean byChance, List<String> entered, Cases counted) {
    return new Outcome(
        test.className(),
        test.method(),
        status,
        ms,
        message,
        assertion,
        thrown,
        stop,
        byChance,
        entered,
        counted);
  }
}
