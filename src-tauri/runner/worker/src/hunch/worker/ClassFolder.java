package hunch.worker;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A built project on disk: its classes, tests among them, and its folders of resources. */
final class ClassFolder {
  static final ClassFolder NONE = new ClassFolder(List.of());

  /** The first holds the classes. */
  final List<Path> roots;

  private final Map<String, Boolean> present = new ConcurrentHashMap<>();

  private ClassFolder(List<Path> roots) {
    this.roots = roots;
  }

  static ClassFolder of(String classes, List<String> resources) {
    return new ClassFolder(
        Stream.concat(Stream.of(classes), resources.stream()).map(Path::of).toList());
  }

  boolean has(String className) {
    return this != NONE && present.computeIfAbsent(className, name -> fileOf(name).isFile());
  }

  byte[] read(String className) throws IOException {
    return Files.readAllBytes(fileOf(className).toPath());
  }

  private File fileOf(String className) {
    return new File(roots.getFirst().toFile(), className.replace('.', '/') + ".class");
  }
}
