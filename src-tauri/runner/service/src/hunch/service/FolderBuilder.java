package hunch.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The {@code build} op: compiles some of a project's files into its folder of classes. */
final class FolderBuilder {
  record BuiltFile(List<String> classes, String shape, String constants, List<String> uses) {}

  record Built(List<Diagnostic> diagnostics, Map<String, BuiltFile> files) {}

  /** Its own, so that checking a belief against other jars does not close these. */
  private final Javac javac = new Javac();

  Built build(List<Source> sources, List<String> classpath, Path out) {
    // Everything runs on the class path, where a module's declaration has no meaning.
    List<Source> roots =
        sources.stream().filter(source -> !source.stem().equals("module-info")).toList();
    Javac.Output output =
        roots.isEmpty()
            ? Javac.Output.EMPTY
            : javac.compileAgainst(
                new Javac.Input(roots, List.of(), Map.of(), Classpath.of(classpath)), out);
    if (output.failed()) {
      return new Built(output.diagnostics(), null);
    }
    Map<String, Map<String, byte[]>> bySource = new HashMap<>();
    sources.forEach(source -> bySource.put(source.path(), new TreeMap<>()));
    output
        .classes()
        .forEach((name, bytes) -> bySource.get(output.sourcePaths().get(name)).put(name, bytes));
    Map<String, BuiltFile> files = new TreeMap<>();
    bySource.forEach((path, classes) -> files.put(path, describe(classes)));
    write(output.classes(), out);
    return new Built(List.of(), files);
  }

  private static BuiltFile describe(Map<String, byte[]> classes) {
    Shape shape = Shape.of(classes.values());
    return new BuiltFile(
        List.copyOf(classes.keySet()),
        shape.signatures(),
        shape.constants(),
        Mentions.of(classes.values()));
  }

  /** A worker may be loading from the folder, and must never see half a class. */
  private static void write(Map<String, byte[]> classes, Path out) {
    try {
      Files.createDirectories(out);
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        Path file = out.resolve(entry.getKey().replace('.', '/') + ".class");
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        Files.createDirectories(file.getParent());
        Files.write(draft, entry.getValue());
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException failure) {
      throw new Refusal("The classes could not be written to " + out + ": " + failure);
    }
  }
}
