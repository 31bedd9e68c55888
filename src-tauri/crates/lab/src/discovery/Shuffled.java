import java.util.stream.IntStream;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs a test class several times in one JVM, each in another order. Exits with the failures. */
public class Shuffled {
  public static void main(String[] args) {
    long failures =
        IntStream.range(0, Integer.parseInt(args[1])).mapToLong(seed -> run(args[0], seed)).sum();
    System.exit((int) Math.min(failures, 100));
  }

  private static long run(String testClass, int seed) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(testClass))
                .configurationParameter(
                    "junit.jupiter.testmethod.order.default",
                    "org.junit.jupiter.api.MethodOrderer$Random")
                .configurationParameter("junit.jupiter.execution.order.random.seed", "" + seed)
                .build(),
            listener);
    return listener.getSummary().getTotalFailureCount();
  }
}
