package hunch.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
      for (Map.Entry<Path, Path> file : originalsByCopy(run.loader.program.code()).entrySet()) {
        copy(file.getValue(), file.getKey());
      }
    } catch (IOException failure) {
      // Leftovers would leak into every later test.
      Supervisor.markSpent();
      throw run.refuse(Stop.Reason.FILE, "the scratch folder could not be prepared: " + failure);
    }
    run.scratchIsReady = true;
    run.restartClock();
  }

  /** As {@link #prepare}, but keeps each copy that nothing has changed. False if it could not. */
  static synchronized boolean tidy(Code code) {
    Map<Path, Path> missing = originalsByCopy(code);
    try {
      for (Path child : children(FOLDER)) {
        if (!foundAtStart.contains(child)) {
          keepIntact(child, missing);
        }
      }
      for (Map.Entry<Path, Path> file : missing.entrySet()) {
        FileTime version = Files.getLastModifiedTime(file.getValue());
        copy(file.getValue(), file.getKey());
        Files.setLastModifiedTime(file.getKey(), version);
      }
      return true;
    } catch (IOException failure) {
      return false;
    }
  }

  /**
   * Deletes all but the intact copies, which it strikes off {@code missing}. True if any is left.
   */
  private static boolean keepIntact(Path path, Map<Path, Path> missing) throws IOException {
    boolean kept = false;
    if (Files.isReadable(path) && Files.isWritable(path)) {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && Files.isExecutable(path)) {
        for (Path child : children(path)) {
          kept |= keepIntact(child, missing);
        }
      } else if (missing.containsKey(path) && isIntact(path, missing.get(path))) {
        missing.remove(path);
        kept = true;
      }
    }
    if (!kept) {
      delete(path);
    }
    return kept;
  }

  private static boolean isIntact(Path copy, Path original) throws IOException {
    BasicFileAttributes ours =
        Files.readAttributes(copy, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    BasicFileAttributes theirs = Files.readAttributes(original, BasicFileAttributes.class);
    return ours.isRegularFile()
        && ours.size() == theirs.size()
        && ours.lastModifiedTime().equals(theirs.lastModifiedTime());
  }

  private static Map<Path, Path> originalsByCopy(Code code) {
    Map<Path, Path> originals = new LinkedHashMap<>();
    for (String file : code.dataFiles()) {
      Path original = Path.of(code.project(), file);
      Path copy = FOLDER.resolve(file).normalize();
      if (copy.startsWith(FOLDER) && Files.isRegularFile(original) && Files.isReadable(original)) {
        originals.put(copy, original);
      }
    }
    return originals;
  }

  private static void copy(Path original, Path copy) throws IOException {
    Files.createDirectories(copy.getParent());
    Files.copy(original, copy, StandardCopyOption.REPLACE_EXISTING);
    copy.toFile().setWritable(true);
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
