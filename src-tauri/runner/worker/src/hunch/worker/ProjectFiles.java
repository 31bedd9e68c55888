package hunch.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What belongs to the code's project. Names are relative to its folder. */
final class ProjectFiles {
  /** The project lies in a place such as Downloads, among files that are none of its business. */
  static final boolean IS_LOOSE = Boolean.getBoolean("hunch.loose");

  private final Path folder;

  /** In a loose project, its data files and the folders on the way to them. */
  private final Set<Path> listed = new HashSet<>();

  ProjectFiles(Code code) {
    boolean hasFolder = code.project() != null && !code.project().isEmpty();
    folder = hasFolder ? FileGuard.real(Path.of(code.project())) : null;
    for (String file : IS_LOOSE ? code.dataFiles() : List.<String>of()) {
      for (Path name = Path.of(file); name != null; name = name.getParent()) {
        listed.add(name);
      }
    }
  }

  /** Hunch's state and Git's, which a program must not change. */
  static boolean isReserved(Path name) {
    for (Path part : name) {
      if (part.toString().equalsIgnoreCase(".hunch") || part.toString().equalsIgnoreCase(".git")) {
        return true;
      }
    }
    return false;
  }

  /** Null for a real path outside the folder. */
  Path nameOf(Path real) {
    return folder != null && real.startsWith(folder) ? folder.relativize(real) : null;
  }

  /** Null if there is nothing of that name. It may be something that does not {@link #belongs}. */
  Path original(Path name) {
    boolean exists = folder != null && Files.exists(folder.resolve(name));
    return exists ? folder.resolve(name) : null;
  }

  /** Links are followed, and judged by where they lead. */
  boolean belongs(Path original) {
    Path name = nameOf(FileGuard.real(original));
    return name != null
        && !isReserved(name)
        && (!IS_LOOSE || name.toString().isEmpty() || listed.contains(name));
  }

  /** Some disks take "Staff.csv" for "staff.csv", and the two must not count as two files. */
  Path asSpelt(Path name) {
    Path spelt = folder == null ? null : nameOf(FileGuard.real(folder.resolve(name)));
    return spelt != null && spelt.toString().equalsIgnoreCase(name.toString()) ? spelt : name;
  }

  /** The names in a folder that belong. */
  List<Path> children(Path name) throws IOException {
    Path original = original(name);
    if (original == null || !Files.isDirectory(original)) {
      return List.of();
    }
    List<Path> children = new ArrayList<>();
    if (IS_LOOSE) {
      listed.stream().map(folder::resolve).forEach(children::add);
      children.removeIf(child -> !original.equals(child.getParent()));
    } else {
      try (Stream<Path> all = Files.list(original)) {
        all.forEach(children::add);
      }
    }
    return children.stream().filter(this::isListed).map(folder::relativize).toList();
  }

  private boolean isListed(Path child) {
    return Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)
        ? !isReserved(child.getFileName())
        : (Files.isDirectory(child) || Files.isRegularFile(child)) && belongs(child);
  }
}
