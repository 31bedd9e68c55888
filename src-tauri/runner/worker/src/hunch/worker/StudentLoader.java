package hunch.worker;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;

/** One fresh, guarded copy of a program. Of the worker it can see only JUnit and {@link Hooks}. */
final class StudentLoader extends ClassLoader {
  private static final List<String> JUNIT =
      List.of("org.junit.", "junit.", "org.opentest4j.", "org.apiguardian.", "org.hamcrest.");

  final Program program;
  final Probes probes = new Probes();

  StudentLoader(Program program) {
    super(ClassLoader.getPlatformClassLoader());
    this.program = program;
    setDefaultAssertionStatus(true);
  }

  static boolean isJUnit(String className) {
    return JUNIT.stream().anyMatch(className::startsWith);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals(Hooks.class.getName())) {
      return Hooks.class;
    }
    if (isJUnit(name) && !program.declares(name)) {
      try {
        return Hooks.class.getClassLoader().loadClass(name);
      } catch (ClassNotFoundException addOn) {
        // Hamcrest's library and JUnit's extensions share these packages and come from the project.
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

  @Override
  protected URL findResource(String name) {
    return program.resource(name);
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    return program.jarResources(name);
  }
}
