package hunch.worker;

import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.runner.RunWith;

/** Takes a {@link SharedRun} through a list of test classes. */
final class OwnTests {
  /** Hears on the tests' thread, and never after {@link #run} has returned. */
  interface Listener {
    /** For each class, test and case, which also shows that the worker is alive. */
    default void started(TestId test) {}

    void finished(Outcome outcome);

    /** Every test of one of the entries has its outcome. */
    default void ended(TestId entry) {}
  }

  private final SharedRun shared;
  private final boolean withTouches;
  private final Listener listener;
  private volatile ClassOutcomes running;

  OwnTests(SharedRun shared, boolean withTouches, Listener listener) {
    this.shared = shared;
    this.withTouches = withTouches;
    this.listener = listener;
  }

  /** {@code finished} are the tests of the first entry that an earlier worker has run. */
  void run(List<TestId> entries, Set<TestId> finished) {
    boolean returned =
        shared.execute(
            () -> {
              Set<TestId> done = new HashSet<>(finished);
              for (TestId entry : entries) {
                runEntry(entry, done);
                if (shared.isGivenUp()) {
                  return;
                }
                listener.ended(entry);
                done.clear();
              }
            });
    if (!returned && running != null) {
      running.abandon();
    }
  }

  private void runEntry(TestId entry, Set<TestId> done) {
    if (entry.method() != null) {
      launch(entry.className(), done, outcomes -> runSelected(entry, done, outcomes));
      return;
    }
    launch(
        entry.className(),
        done,
        outcomes -> {
          Class<?> type = load(entry.className());
          if (startsAfresh(type)) {
            runApart(JUnit.list(type), done);
          } else {
            JUnit.runAsConfigured(type, JUnit.WHOLE_CLASS, Set.copyOf(done), outcomes);
          }
          // The console's scan finds these as test classes in their own right.
          Stream.of(type.getDeclaredClasses())
              .filter(member -> Modifier.isStatic(member.getModifiers()))
              .sorted(Comparator.comparing(Class::getName))
              .forEach(member -> runEntry(new TestId(member.getName(), null), done));
        });
  }

  private void runSelected(TestId test, Set<TestId> done, ClassOutcomes outcomes) {
    JUnit.runAsConfigured(load(test.className()), test.method(), Set.copyOf(done), outcomes);
  }

  /** What FreshStart does elsewhere, and cannot do here, where code may make no class loader. */
  private void runApart(List<TestId> tests, Set<TestId> done) {
    StudentLoader common = shared.loader();
    for (TestId test : tests) {
      shared.use(new StudentLoader(shared.program()));
      runEntry(test, done);
    }
    shared.use(common);
  }

  private void launch(String className, Set<TestId> done, Consumer<ClassOutcomes> launch) {
    if (shared.isGivenUp() || done.contains(new TestId(className, JUnit.WHOLE_CLASS))) {
      return;
    }
    ClassOutcomes outcomes = new ClassOutcomes(shared, className, withTouches, done, listener);
    running = outcomes;
    listener.started(new TestId(className, JUnit.WHOLE_CLASS));
    try {
      launch.accept(outcomes);
    } catch (RuntimeException | LinkageError | Ended unusable) {
      outcomes.failWhole(unusable);
    }
  }

  private Class<?> load(String className) {
    try {
      return shared.loader().loadClass(className);
    } catch (ClassNotFoundException absent) {
      throw new NoClassDefFoundError(className);
    }
  }

  private static boolean startsAfresh(Class<?> type) {
    Stream<Class<?>> extensions =
        Stream.of(type.getAnnotationsByType(ExtendWith.class))
            .flatMap(mark -> Stream.of(mark.value()));
    Stream<Class<?>> runner =
        Stream.ofNullable(type.getAnnotation(RunWith.class)).map(RunWith::value);
    return Stream.concat(extensions, runner)
        .anyMatch(helper -> helper.getSimpleName().matches("FreshStart4?"));
  }
}
