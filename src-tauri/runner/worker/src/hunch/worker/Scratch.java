package hunch.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The working folder, which each run that touches files finds holding only the data files. */
final class Scratch {
  static final Path FOLDER = FileGuard.real(Path.of(""));

  /** Never deleted, so that a worker started in the wrong folder does no harm. */
  private static Set<Path> foundAtStart;

  private Scratch() {}

  static void claimWorkingFolder() throws IOException {
    foundAtStart = Set.copyOf(children(FOLDER));
  }

  static synchronized void prepare(Run run) {
    if (run.scratchIsReady) {
      return;
    }
    try {
      for (Path child : children(FOLDER)) {
        if (!foundAtStart.contains(child)) {
          delete(child);
        }
      }
      copyDataFiles(run.loader.program.code());
    } catch (IOException failure) {
      // Leftovers would leak into every later test.
      Supervisor.markSpent();
      throw run.refuse(Stop.Reason.FILE, "the scratch folder could not be prepared: " + failure);
    }
    run.scratchIsReady = true;
    run.restartClock();
  }

  private static void copyDataFiles(Code code) throws IOException {
    for (String file : code.dataFiles()) {
      Path original = Path.of(code.project(), file);
      Path copy = FOLDER.resolve(file).normalize();
      if (copy.startsWith(FOLDER) && Files.isRegularFile(original) && Files.isReadable(original)) {
        Files.createDirectories(copy.getParent());
        Files.copy(original, copy, StandardCopyOption.REPLACE_EXISTING);
        copy.toFile().setWritable(true);
      }
    }
  }

  private static void delete(Path path) throws IOException {
    // The code may have taken these permissions away.
    if (!Files.isSymbolicLink(path)) {
      path.toFile().setWritable(true);
    }
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      path.toFile().setReadable(true);
      path.toFile().setExecutable(true);
      for (Path child : children(path)) {
        delete(child);
      }
    }
    Files.delete(path);
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    }
  }
}
