package hunch.worker;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * The two folders that code may write in. What it puts in the working folder lasts as long as its
 * classes do, like its static fields. Temporary files last until the request is answered.
 */
final class Scratch {
  static final Path FOLDER = FileGuard.real(Path.of(""));
  static final Path TEMP = FOLDER.resolveSibling("temp");

  private static final long CLOSING_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** Never deleted, so that a worker started in the wrong folder does no harm. */
  private static Set<Path> foundAtStart;

  private static Journal journal = Journal.NONE;
  private static WeakReference<Object> owner = new WeakReference<>(null);
  private static Mirror mirror;

  private Scratch() {}

  static void claimFolders() throws IOException {
    foundAtStart = Set.copyOf(Stream.concat(children(FOLDER), children(TEMP)).toList());
  }

  static synchronized void keepJournal(Journal next) {
    journal = next;
  }

  static synchronized boolean hasJournal() {
    return journal != Journal.NONE;
  }

  static synchronized void provide(Run run, Path name, Mirror.Reach reach, boolean writes) {
    mirrorFor(run).provide(run, name, reach, writes);
  }

  static synchronized boolean mayReadInPlace(Run run, Path real, Mirror.Reach reach) {
    return mirrorFor(run).mayReadInPlace(run, real, reach);
  }

  static synchronized void noteRead(Run run, String name) {
    mirrorFor(run).noteRead(name);
  }

  /** Until other classes use a file. */
  static synchronized List<String> filesRead(StudentLoader loader) {
    return owner.get() == loader ? mirror.filesRead() : List.of();
  }

  /** Until other classes use a file. */
  static synchronized List<String> filesWritten(StudentLoader loader) {
    return owner.get() == loader ? mirror.filesWritten() : List.of();
  }

  /** Takes away what the run has written so far. Its result still names those files. */
  static synchronized void startAgain(Run run) {
    if (owner.get() == run.loader && mirror.hasChanged()) {
      emptyFor(run);
      mirror.startAgain();
    }
  }

  /** Leaves nothing of the student's on disk while the worker waits. */
  static synchronized void clear() throws IOException {
    owner.clear();
    mirror = null;
    emptyPatiently(FOLDER, () -> {});
    emptyPatiently(TEMP, () -> {});
  }

  private static Mirror mirrorFor(Run run) {
    // A search tries many things on the same classes, and each has to stand alone.
    Object user = run.tracing == null ? run.loader : run;
    if (owner.get() != user) {
      emptyFor(run);
      mirror = new Mirror(run.loader.program.code(), journal);
      owner = new WeakReference<>(user);
    }
    return mirror;
  }

  /** Thousands of files take seconds to delete, and that time is not the code's. */
  private static void emptyFor(Run run) {
    try {
      emptyPatiently(FOLDER, run::restartClock);
    } catch (IOException failure) {
      // Leftovers would leak into every later test.
      Supervisor.markSpent();
      throw run.refuse(
          Stop.Reason.DATA,
          "Hunch could not clear away an earlier test's files (" + failure + "). Run it again.");
    }
    run.restartClock();
  }

  /** Windows cannot delete a file that the code left open, until the collector has closed it. */
  private static void emptyPatiently(Path folder, Runnable progress) throws IOException {
    try {
      empty(folder, progress);
    } catch (IOException open) {
      System.gc();
      LockSupport.parkNanos(CLOSING_NANOS);
      empty(folder, progress);
    }
  }

  private static void empty(Path folder, Runnable progress) throws IOException {
    for (Path child : children(folder).toList()) {
      if (!foundAtStart.contains(child)) {
        delete(child, progress);
        progress.run();
      }
    }
  }

  private static void delete(Path path, Runnable progress) throws IOException {
    // The code may have taken these permissions away.
    if (!Files.isSymbolicLink(path)) {
      path.toFile().setWritable(true);
    }
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      path.toFile().setReadable(true);
      path.toFile().setExecutable(true);
      empty(path, progress);
    }
    Files.delete(path);
  }

  private static Stream<Path> children(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return Stream.empty();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList().stream();
    }
  }
}
