package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles the small programs that tests are made of. */
final class Javac {
  static final Path HELPERS = Path.of(System.getProperty("hunch.sources"), "helpers");
  static final Path JUNIT = Path.of(System.getProperty("hunch.jars"), "junit.jar");
  private static Path helperClasses;

  private Javac() {}

  /** A new folder inside the build folder, which the next build removes. */
  static Path newFolder() {
    try {
      return Files.createTempDirectory(
          Path.of(System.getProperty("hunch.runner"), "worker-tests"), "tmp-");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The saved helpers, compiled as strictly as a Java 8 project might. */
  static synchronized Path helperClasses() throws IOException {
    if (helperClasses == null) {
      try (Stream<Path> sources = Files.list(HELPERS)) {
        helperClasses =
            run(
                sources.toList(),
                "--release",
                "8",
                "-encoding",
                "US-ASCII",
                "-Xlint:all,-options,-path,-classfile",
                "-Werror",
                "-cp",
                JUNIT.toString());
      }
    }
    return helperClasses;
  }

  /** Takes sources by file name, and returns the folder of classes. */
  static Path compile(Map<String, String> sources, Path... classpath) throws IOException {
    Path folder = newFolder();
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      files.add(Files.writeString(folder.resolve(source.getKey()), source.getValue()));
    }
    return run(
        files, "-nowarn", "-cp", join(Stream.concat(Stream.of(JUNIT), Stream.of(classpath))));
  }

  static String join(Stream<Path> classpath) {
    return classpath.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** The classes in a folder, as the protocol carries them. */
  static Map<String, String> encoded(Path folder) throws IOException {
    Map<String, String> classes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
        classes.put(
            name.replaceAll("\\.class$", ""),
            Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
      }
    }
    return classes;
  }

  private static Path run(List<Path> files, String... options) {
    Path classes = newFolder();
    List<String> arguments = new ArrayList<>(List.of("-g", "-proc:none", "-d", classes.toString()));
    arguments.addAll(List.of(options));
    files.forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertEquals(0, status, messages::toString);
    return classes;
  }
}
