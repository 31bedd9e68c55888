package hunch.worker;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;

/** Finds and runs tests with the JUnit Platform. Both can run student code, so supervise them. */
final class JUnit {
  /** Held so that its level lasts. JUnit's warnings would otherwise count as printed output. */
  private static final Logger LOGGER = Logger.getLogger("org.junit");

  private static final Launcher LAUNCHER =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableLauncherSessionListenerAutoRegistration(false)
              .enableLauncherDiscoveryListenerAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .enablePostDiscoveryFilterAutoRegistration(false)
              .addTestExecutionListeners(new AnnotatedFiles())
              .addTestEngines(new JupiterTestEngine(), new VintageTestEngine())
              .build());

  /** Stands for a class whose tests JUnit does not list, such as an ignored or invalid one. */
  static final String WHOLE_CLASS = "";

  static {
    LOGGER.setLevel(Level.OFF);
  }

  /** What JUnit said of one test method. */
  static final class Report implements TestExecutionListener {
    private final Run run;
    volatile Throwable failure;
    volatile String failedCase = "";
    volatile String skipReason = "JUnit found no such test";
    volatile boolean passed;
    volatile boolean timedOut;
    volatile int passedCases;
    volatile int failedCases;
    final List<Map.Entry<String, Throwable>> caseFailures = new CopyOnWriteArrayList<>();

    Report(Run run) {
      this.run = run;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
      run.restartClock();
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
      skipReason = reason;
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      Throwable thrown = result.getThrowable().orElse(null);
      timedOut |= timeoutIn(thrown) != null;
      if (test.isTest() && result.getStatus() != TestExecutionResult.Status.ABORTED) {
        count(test, thrown);
      }
      if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
        passed |= test.isTest();
      } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
        skipReason = thrown == null ? "" : thrown.getMessage();
      } else if (failure == null && !meansNoSuchTest(thrown)) {
        failure = thrown;
        failedCase = isOneOfMany(test) ? test.getDisplayName() + ": " : "";
      }
    }

    /** A case that catches the signal to stop has not passed. */
    private void count(TestIdentifier test, Throwable thrown) {
      boolean isCutShort = run.isOver() || run.isExiting() || run.isWatching();
      if (thrown == null && !isCutShort) {
        passedCases++;
        return;
      }
      failedCases++;
      if (!isCutShort && isOneOfMany(test) && caseFailures.size() < Cases.MOST_FAILURES) {
        caseFailures.add(Map.entry(test.getDisplayName(), thrown));
      }
    }

    private static boolean isOneOfMany(TestIdentifier test) {
      return test.isTest() && test.getLegacyReportingName().endsWith("]");
    }

    void fail(Throwable thrown) {
      failure = failure == null ? thrown : failure;
    }

    /** JUnit 4 answers a request for a method that is not a test with a failure. */
    private static boolean meansNoSuchTest(Throwable thrown) {
      return thrown != null
          && thrown.getClass() == Exception.class
          && String.valueOf(thrown.getMessage()).startsWith("No tests found matching ");
    }
  }

  private JUnit() {}

  static List<TestId> list(Class<?> testClass) {
    TestPlan plan = LAUNCHER.discover(request(testClass, WHOLE_CLASS).build());
    Set<TestId> tests = new LinkedHashSet<>();
    plan.getRoots().forEach(root -> collect(plan, root, tests));
    if (tests.isEmpty() && plan.containsTests()) {
      tests.add(new TestId(testClass.getName(), WHOLE_CLASS));
    }
    return List.copyOf(tests);
  }

  static void run(Class<?> testClass, String methodName, Report report) {
    LAUNCHER.execute(request(testClass, methodName).build(), report);
  }

  /** With the project's junit-platform.properties, and without the tests in {@code leftOut}. */
  static void runAsConfigured(
      Class<?> testClass, String methodName, Set<TestId> leftOut, TestExecutionListener listener) {
    LauncherDiscoveryRequestBuilder request =
        request(testClass, methodName).enableImplicitConfigurationParameters(true);
    PostDiscoveryFilter isNew =
        node ->
            FilterResult.includedIf(
                !leftOut.contains(idOf(node.getSource().orElse(null), testClass.getName())));
    LAUNCHER.execute((leftOut.isEmpty() ? request : request.filters(isNew)).build(), listener);
  }

  /** A node that names no class counts as the whole of {@code className}. */
  static TestId idOf(TestSource source, String className) {
    return switch (source) {
      case MethodSource method -> new TestId(method.getClassName(), method.getMethodName());
      case ClassSource type -> new TestId(type.getClassName(), WHOLE_CLASS);
      case null, default -> new TestId(className, WHOLE_CLASS);
    };
  }

  /** JUnit's exception for a timeout that the test set, if that is what the failure tells of. */
  static Throwable timeoutIn(Throwable failure) {
    Throwable each = failure;
    for (int depth = 0; depth < 2 && each != null; depth++) {
      if (each.getClass().getClassLoader() instanceof StudentLoader) {
        return null;
      }
      if (each.getClass().getName().matches("org\\.junit\\..*Time(d?)[oO]utException")) {
        return each;
      }
      each = each.getCause();
    }
    return null;
  }

  private static List<DiscoverySelector> selectors(Class<?> testClass, String methodName) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    if (methodName.equals(WHOLE_CLASS)) {
      return List.of(DiscoverySelectors.selectClass(testClass));
    }
    List<Method> methods = new ArrayList<>(List.of(testClass.getMethods()));
    for (Class<?> type = testClass; type != null; type = type.getSuperclass()) {
      methods.addAll(List.of(type.getDeclaredMethods()));
    }
    Set<List<Class<?>>> signatures = new HashSet<>();
    for (Method method : methods) {
      if (method.getName().equals(methodName)
          && signatures.add(List.of(method.getParameterTypes()))) {
        selectors.add(DiscoverySelectors.selectMethod(testClass, method));
      }
    }
    return selectors;
  }

  private static void collect(TestPlan plan, TestIdentifier node, Set<TestId> tests) {
    if (node.getSource().orElse(null) instanceof MethodSource source) {
      tests.add(new TestId(source.getClassName(), source.getMethodName()));
    }
    plan.getChildren(node).forEach(child -> collect(plan, child, tests));
  }

  private static LauncherDiscoveryRequestBuilder request(Class<?> testClass, String methodName) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors(testClass, methodName))
        .enableImplicitConfigurationParameters(false)
        // The worker holds one test at a time to its limits.
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .configurationParameter("junit.vintage.execution.parallel.enabled", "false")
        .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false");
  }
}
