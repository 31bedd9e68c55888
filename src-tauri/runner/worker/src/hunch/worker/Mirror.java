package hunch.worker;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Makes the scratch folder look like the project. Each file is copied when code first names it, so
 * those that it leaves alone cost nothing.
 */
final class Mirror {
  private static final long MOST_BYTES = 256L << 20;
  private static final int CHUNK_BYTES = 8192;

  /** How much of a folder a call needs. */
  enum Reach {
    ITSELF,
    /** The names in it. Empty files stand in until they are named themselves. */
    NAMES,
    NAMES_BENEATH,
    EVERYTHING_BENEATH
  }

  private record Version(long size, FileTime modified) {
    static Version of(Path file) throws IOException {
      BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
      return new Version(about.size(), about.lastModifiedTime());
    }
  }

  /** They differ where one disk keeps times more finely than the other. */
  private record Copied(Version original, Version copy) {}

  private final ProjectFiles project;
  private final Map<String, String> sources;
  private final Journal journal;
  private final Set<String> read = new TreeSet<>();
  private final Set<String> writtenEarlier = new TreeSet<>();

  /** Names that the code has written to, or may have. The project has no more say in them. */
  private final Set<Path> written = new HashSet<>();

  private final Map<Path, Copied> copies = new HashMap<>();
  private final Set<Path> standIns = new HashSet<>();

  Mirror(Code code, Journal journal) {
    this.project = new ProjectFiles(code);
    this.sources = code.sources();
    this.journal = journal;
  }

  /** As in {@code Result.filesRead}. */
  List<String> filesRead() {
    return List.copyOf(read);
  }

  /** As in {@code Result.filesWritten}. */
  List<String> filesWritten() {
    Set<String> names = new TreeSet<>(writtenEarlier);
    written.forEach(name -> names.add(slashed(name)));
    names.removeAll(sources.keySet());
    return List.copyOf(names);
  }

  boolean hasChanged() {
    return !written.isEmpty();
  }

  /** For when the scratch folder has been emptied. */
  void startAgain() {
    written.forEach(name -> writtenEarlier.add(slashed(name)));
    written.clear();
    copies.clear();
    standIns.clear();
  }

  void noteRead(String name) {
    read.add(name);
  }

  /** Whether a real path may be read where it lies. */
  boolean mayReadInPlace(Run run, Path real, Reach reach) {
    Path name = project.nameOf(real);
    if (name == null || ProjectFiles.isReserved(name)) {
      return false;
    }
    // A loose project's own folder holds other people's names.
    if (ProjectFiles.IS_LOOSE && !(project.belongs(real) && Files.isRegularFile(real))) {
      throw refuseStranger(run, name);
    }
    read.add(slashed(name) + (reach == Reach.ITSELF ? "" : "/"));
    return true;
  }

  /** Gets a name in the scratch folder ready for a call. */
  void provide(Run run, Path asked, Reach reach, boolean writes) {
    Path name = project.asSpelt(asked);
    if (ProjectFiles.isReserved(name)) {
      throw run.refuse(
          Stop.Reason.DATA,
          "`%s` is in a folder that Hunch or Git keeps for itself. Use another name."
              .formatted(Texts.shorten(slashed(name))));
    }
    try {
      if (!written.contains(name) && !name.toString().isEmpty()) {
        read.add(slashed(name));
      }
      writeSources(name);
      if (fetchWithFolders(run, name) && reach != Reach.ITSELF) {
        if (!ProjectFiles.IS_LOOSE) {
          read.add(slashed(name) + "/");
        }
        fetchChildren(run, name, reach, writes);
      }
      if (writes) {
        written.add(name);
      }
    } catch (IOException failure) {
      throw run.refuse(
          Stop.Reason.DATA,
          "Hunch could not copy `%s` for it (%s). Check that the file opens and the disk has room."
              .formatted(Texts.shorten(slashed(name)), failure));
    }
  }

  private void writeSources(Path name) throws IOException {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path copy = Scratch.FOLDER.resolve(source.getKey()).normalize();
      if (copy.startsWith(Scratch.FOLDER.resolve(name))
          && written.add(Scratch.FOLDER.relativize(copy))) {
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, source.getValue());
      }
    }
  }

  /** True if it is a folder. */
  private boolean fetchWithFolders(Run run, Path name) throws IOException {
    for (int depth = 1; !name.toString().isEmpty() && depth <= name.getNameCount(); depth++) {
      Path step = name.subpath(0, depth);
      fetch(run, step, true);
      if (!Files.isDirectory(Scratch.FOLDER.resolve(step))) {
        return false;
      }
    }
    return true;
  }

  private void fetchChildren(Run run, Path folder, Reach reach, boolean writes) throws IOException {
    for (Path child : project.children(folder)) {
      fetch(run, child, reach == Reach.EVERYTHING_BENEATH);
      if (ProjectFiles.IS_LOOSE) {
        read.add(slashed(child));
      }
      // A link to a folder could lead round in a circle.
      if (reach != Reach.NAMES
          && Files.isDirectory(Scratch.FOLDER.resolve(child))
          && project.original(child) instanceof Path original
          && !Files.isSymbolicLink(original)) {
        fetchChildren(run, child, reach, writes);
      }
      if (writes) {
        written.add(child);
      }
    }
  }

  private void fetch(Run run, Path name, boolean needsContent) throws IOException {
    Path original = written.contains(name) ? null : project.original(name);
    if (original == null) {
      return;
    }
    Path copy = Scratch.FOLDER.resolve(name);
    if (Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
      Copied copied = copies.get(name);
      // The student may edit a file while their program runs.
      boolean isBehind =
          copied != null
              && !copied.original().equals(Version.of(original))
              && copied.copy().equals(Version.of(copy));
      if (!needsContent || !isBehind && !standIns.contains(name)) {
        return;
      }
    }
    if (!project.belongs(original)) {
      throw refuseStranger(run, name);
    }
    if (Files.isDirectory(original)) {
      Files.createDirectory(copy);
      journal.madeFolder(slashed(name));
    } else if (needsContent) {
      copy(run, name, original);
    } else {
      journal.pending(slashed(name));
      Files.createFile(copy);
      standIns.add(name);
    }
    run.restartClock();
  }

  private void copy(Run run, Path name, Path original) throws IOException {
    if (!Files.isRegularFile(original)) {
      throw new IOException("it is not an ordinary file");
    }
    Version version = Version.of(original);
    if (version.size() > MOST_BYTES) {
      throw run.refuse(
          Stop.Reason.DATA,
          "`%s` is over Hunch's limit of 256 MB for a data file. Try a part of it."
              .formatted(Texts.shorten(slashed(name))));
    }
    Path copy = Scratch.FOLDER.resolve(name);
    journal.pending(slashed(name));
    standIns.add(name);
    MessageDigest digest = journal.newDigest();
    try (InputStream in = new FileInputStream(original.toFile());
        OutputStream out = new FileOutputStream(copy.toFile())) {
      byte[] chunk = new byte[CHUNK_BYTES];
      for (int length; (length = in.read(chunk)) > 0; run.restartClock()) {
        out.write(chunk, 0, length);
        if (digest != null) {
          digest.update(chunk, 0, length);
        }
      }
    }
    Files.setLastModifiedTime(copy, version.modified());
    journal.copied(slashed(name), digest);
    standIns.remove(name);
    copies.put(name, new Copied(version, Version.of(copy)));
  }

  private Ended refuseStranger(Run run, Path name) {
    // Moving or deleting it would give the test another outcome.
    read.add(slashed(name));
    String shown = Texts.shorten(name.toString().isEmpty() ? "." : slashed(name));
    if (!ProjectFiles.IS_LOOSE) {
      return run.refuse(Stop.Reason.FILE, shown);
    }
    return run.refuse(
        Stop.Reason.DATA,
        ("`%s` is not part of your project. Your code lies in a folder that holds other things"
                + " too, so it may open only files beside it whose plain names it spells out, as"
                + " in \"marks.txt\". Move the code and its files to a folder of their own.")
            .formatted(shown));
  }

  static String slashed(Path name) {
    return name.toString().replace(File.separatorChar, '/');
  }
}
