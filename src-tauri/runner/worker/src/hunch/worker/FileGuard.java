package hunch.worker;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;

/** Lets code read the project and its class path, and read and write the scratch folder. */
final class FileGuard {
  private static final Pattern WRITING_CLASS =
      Pattern.compile(".*(Writer|OutputStream|PrintStream|Formatter|StreamResult|FileSystems)");
  private static final Pattern WRITING_METHOD =
      Pattern.compile(
          "(write|create|delete|mkdir|rename|move|set|newBufferedWriter|newOutputStream"
              + "|redirect).*");

  private FileGuard() {}

  static void check(Run run, String owner, String name, Object[] args) {
    Scratch.prepare(run);
    boolean writes =
        WRITING_CLASS.matcher(owner).matches()
            || WRITING_METHOD.matcher(name).matches()
            || Arrays.stream(args).anyMatch(FileGuard::asksToWrite)
            || owner.equals("java/io/RandomAccessFile") && !"r".equals(args[1]);
    if (writes || name.equals("copy")) {
      run.wroteFiles = true;
    }
    for (int i = 0; i < args.length; i++) {
      Path path = pathOf(run, args[i], i == 0 && GuardRules.opensByName(owner, name));
      boolean isCopysTarget = name.equals("copy") && i == 1;
      if (path != null && !isAllowed(run.loader.program, path, writes || isCopysTarget)) {
        throw run.refuse(Stop.Reason.FILE, Texts.shorten(path.toString()));
      }
    }
  }

  private static boolean asksToWrite(Object argument) {
    if (argument instanceof Object[] options) {
      return Arrays.stream(options).anyMatch(FileGuard::asksToWrite);
    }
    if (argument instanceof Set<?> options) {
      return options.stream().anyMatch(FileGuard::asksToWrite);
    }
    return argument instanceof StandardOpenOption && argument != StandardOpenOption.READ;
  }

  private static Path pathOf(Run run, Object argument, boolean isFileName) {
    try {
      return switch (argument) {
        case Path path when path.getFileSystem() == FileSystems.getDefault() -> path;
        case File file -> file.toPath();
        case String name when isFileName -> Path.of(name);
        case URL url -> pathOf(run, url);
        case null, default -> null;
      };
    } catch (InvalidPathException unusual) {
      // java.io can open some names that cannot be checked, such as Windows devices.
      throw run.refuse(Stop.Reason.FILE, Texts.shorten(unusual.getInput()));
    }
  }

  private static Path pathOf(Run run, URL url) {
    String address = url.toString();
    if (address.startsWith("jar:file:")) {
      address = address.substring("jar:".length()).split("!/")[0];
    }
    if (!address.startsWith("file:") || address.matches("file://[^/].*")) {
      throw run.refuse(Stop.Reason.NETWORK, Texts.shorten(address));
    }
    try {
      return Path.of(new URI(address));
    } catch (URISyntaxException | IllegalArgumentException unescaped) {
      throw run.refuse(Stop.Reason.FILE, Texts.shorten(address));
    }
  }

  private static boolean isAllowed(Program program, Path path, boolean writes) {
    Path real = real(path);
    if (real.startsWith(Scratch.FOLDER)) {
      return true;
    }
    String project = program.code().project();
    return !writes
        && (project != null && real.startsWith(real(Path.of(project)))
            || program.classpath().stream().anyMatch(root -> real.startsWith(real(root))));
  }

  /** Follows links as far as the path exists. */
  static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException missing) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }
}
