package hunch.worker;

import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Finds class path resources, and notes which of the project's files the answer depends on. */
final class Resources {
  private static final String MAIN = "src/main/resources/";
  private static final String TEST = "src/test/resources/";

  /** Where a resource that is missing is likely to appear. */
  private static final List<String> USUAL_ROOTS =
      List.of("", "src/", "test/", "res/", "resources/", MAIN, TEST);

  private Resources() {}

  /** A built project has named its roots, so what is in them comes before a guess. */
  static URL find(Program program, String name, Function<String, URL> onClassPath) {
    URL rooted = program.isBuilt() ? onClassPath.apply(name) : null;
    if (rooted != null || name.endsWith(".class")) {
      return rooted != null ? rooted : onClassPath.apply(name);
    }
    String file = dataFile(program.code(), name);
    Run run = Run.current();
    // The JDK asks for these on its own account.
    if (!name.startsWith("META-INF/")) {
      USUAL_ROOTS.forEach(root -> Scratch.noteRead(run, root + name));
    }
    if (file == null) {
      return onClassPath.apply(name);
    }
    Scratch.noteRead(run, file);
    try {
      return Path.of(program.code().project(), file).toUri().toURL();
    } catch (MalformedURLException impossible) {
      throw new IllegalArgumentException(impossible);
    }
  }

  /** A data file or a folder of them, wherever its source root is. */
  private static String dataFile(Code code, String name) {
    String ending = "/" + (name.endsWith("/") ? name : name + "/");
    // A test sees its own resources first. A program that is run by hand does not.
    List<String> first =
        Scratch.hasJournal() ? List.of(MAIN + name) : List.of(MAIN + name, TEST + name);
    return code.dataFiles().stream()
        .map(file -> "/" + file + "/")
        .filter(file -> file.contains(ending))
        .map(file -> file.substring(1, file.lastIndexOf(ending) + ending.length() - 1))
        .min(
            Comparator.comparingInt((String file) -> -first.indexOf(file))
                .thenComparingInt(String::length))
        .orElse(null);
  }
}
