package hunch.worker;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** One fresh, guarded copy of a program. Of the worker it can see only JUnit and the hooks. */
final class StudentLoader extends ClassLoader implements Supplier<ClassLoader> {
  private static final List<String> JUNIT =
      List.of("org.junit.", "junit.", "org.opentest4j.", "org.apiguardian.", "org.hamcrest.");

  /** JUnit 4 is passed matchers, so it must agree on these types. No Hamcrest has changed them. */
  private static final Pattern SHARED_WITH_JUNIT =
      Pattern.compile("org\\.hamcrest\\.(Matcher|SelfDescribing|Description(\\$.*)?)");

  final Program program;
  final Probes probes = new Probes();

  StudentLoader(Program program) {
    super(ClassLoader.getPlatformClassLoader());
    this.program = program;
    setDefaultAssertionStatus(true);
  }

  /** Another copy, for FreshTry. Its coverage counts for the run, and its files start afresh. */
  @Override
  public ClassLoader get() {
    Scratch.startAgain(Run.current());
    return new StudentLoader(program);
  }

  static boolean isJUnit(String className) {
    return JUNIT.stream().anyMatch(className::startsWith);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals(Hooks.class.getName())) {
      return Hooks.class;
    }
    if (name.equals(TestHooks.class.getName())) {
      return TestHooks.class;
    }
    if (name.equals(RecordHooks.class.getName())) {
      return RecordHooks.class;
    }
    if (isJUnit(name) && !program.declares(name) && !isProjectsHamcrest(name)) {
      try {
        return Hooks.class.getClassLoader().loadClass(name);
      } catch (ClassNotFoundException addOn) {
        // JUnit's extensions share these packages and come from the project.
      }
    }
    try {
      byte[] bytes = program.guardedClass(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException unreadable) {
      throw new ClassNotFoundException(name, unreadable);
    }
  }

  private boolean isProjectsHamcrest(String name) {
    return name.startsWith("org.hamcrest.")
        && !SHARED_WITH_JUNIT.matcher(name).matches()
        && program.hasInLibrary(name);
  }

  @Override
  protected URL findResource(String name) {
    return program.resource(name);
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    return program.resources(name);
  }
}
