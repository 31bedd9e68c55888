package hunch.worker.rehearsal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** Stands in for a typical test while the worker warms up. It fails, to warm that path too. */
final class SampleTest {
  @Test
  @DisplayName("a wrong belief")
  void belief() {
    Sample.greet();
    assertThrows(IllegalArgumentException.class, () -> Sample.factorial(-1));
    assertEquals(100, Sample.factorial(5));
  }
}
