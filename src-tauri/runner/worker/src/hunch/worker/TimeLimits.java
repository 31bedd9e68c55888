package hunch.worker;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/** How long one of a project's own tests may take. JUnit itself fails one that asked for less. */
final class TimeLimits {
  /** For a test method with all its cases, whatever it asks for. */
  static final long MOST_MS = 120_000;

  /** Lets JUnit's own timeout come first. */
  private static final long GRACE_MS = 1000;

  private static final long WAITING_PER_COMPUTING = 6;
  private static final List<Class<? extends Annotation>> AROUND_TESTS =
      List.of(BeforeAll.class, BeforeEach.class, AfterEach.class, AfterAll.class);

  private TimeLimits() {}

  /** A test may sleep on purpose, so only the longer limit ends one that waits. */
  static Supervisor.Limits of(long timeoutMs, long askedMs) {
    long asked = askedMs > 0 ? Math.min(askedMs, MOST_MS) + GRACE_MS : 0;
    return new Supervisor.Limits(
        Math.max(timeoutMs, asked), Math.max(WAITING_PER_COMPUTING * timeoutMs, asked), false);
  }

  /** The milliseconds of its own {@code @Timeout}, or 0. */
  static long askedBy(AnnotatedElement element) {
    return AnnotationSupport.findAnnotation(element, Timeout.class)
        .map(timeout -> Math.min(MOST_MS, timeout.unit().toMillis(timeout.value())))
        .orElse(0L);
  }

  /** The same for a class, with what its methods that run around each test ask for. */
  static long askedByClass(Class<?> type) {
    long asked = askedBy(type);
    for (Class<? extends Annotation> mark : AROUND_TESTS) {
      for (Method method :
          AnnotationSupport.findAnnotatedMethods(type, mark, HierarchyTraversalMode.TOP_DOWN)) {
        asked += askedBy(method);
      }
    }
    return asked;
  }

  /** Both its {@code timeout} and its rule wait here, and end the test whatever it is doing. */
  static boolean isTimedByJUnit4(StackTraceElement[] stack) {
    return Stream.of(stack)
        .map(StackTraceElement::getClassName)
        .anyMatch("org.junit.internal.runners.statements.FailOnTimeout"::equals);
  }
}
