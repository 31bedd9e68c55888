package hunch.worker;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What the code that {@link PlainJava} has rewritten calls. */
public final class TestHooks {
  private TestHooks() {}

  public static Method[] getDeclaredMethods(Class<?> type) {
    return Stream.of(type.getDeclaredMethods()).filter(TestHooks::isOwn).toArray(Method[]::new);
  }

  public static Field[] getDeclaredFields(Class<?> type) {
    return Stream.of(type.getDeclaredFields()).filter(TestHooks::isOwn).toArray(Field[]::new);
  }

  public static Field[] getFields(Class<?> type) {
    return Stream.of(type.getFields()).filter(TestHooks::isOwn).toArray(Field[]::new);
  }

  public static void timed(Duration limit) {
    if (limit != null) {
      SharedRun.allowAtLeast(TimeUnit.MILLISECONDS.convert(limit));
    }
  }

  public static void mainStarted() {
    if (isCalledByOwnTest()) {
      Run.current().threads.programStartsOnThisThread();
    }
  }

  /** A program that ends itself without an error has done what returning from main does. */
  public static void mainThrew(Throwable thrown) throws Throwable {
    if (thrown != Ended.SIGNAL
        || !Integer.valueOf(0).equals(Run.current().exitStatus())
        || !isCalledByOwnTest()
        || !Run.current().resumeAfterExit()) {
      throw thrown;
    }
  }

  /** Not by a card, and not by a main that calls another, or itself to show its menu again. */
  private static boolean isCalledByOwnTest() {
    return SharedRun.isRunning()
        && StackWalker.getInstance()
                .walk(
                    frames ->
                        frames.filter(it -> it.getMethodName().equals("main")).limit(2).count())
            == 1;
  }

  private static boolean isOwn(Member member) {
    String name = member.getName();
    return !(member.isSynthetic() && (name.startsWith("$jacoco") || name.startsWith("guarded$")));
  }
}
