package hunch.worker;

import java.util.List;
import java.util.stream.Stream;

/** How often a test passed and failed. A parameterized one runs many times, and any other once. */
record Cases(int passed, int failed, List<Failure> failures) {
  static final int MOST_FAILURES = 10;

  /** One of several cases. */
  record Failure(String name, String assertion, Thrown thrown) {}

  Cases with(Cases later) {
    return new Cases(
        passed + later.passed,
        failed + later.failed,
        Stream.concat(failures.stream(), later.failures.stream()).limit(MOST_FAILURES).toList());
  }
}
