package hunch.worker;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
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

/** Lets code read the project and its class path, and read and write the scratch folders. */
final class FileGuard {
  private static final Pattern WRITING_CLASS =
      Pattern.compile(".*(Writer|OutputStream|PrintStream|Formatter|StreamResult|FileSystems)");
  private static final Pattern WRITING_METHOD =
      Pattern.compile(
          "(write|create|delete|mkdir|rename|move|set|newBufferedWriter|newOutputStream"
              + "|redirect).*");

  /** What an XML parser opens by itself, out of the guard's sight, when a document names it. */
  private static final Pattern NAMED_BY_XML = Pattern.compile("(?i).*\\.(dtd|ent|xsd|xslt?)");

  /** One letter is a drive. */
  private static final Pattern HAS_SCHEME = Pattern.compile("[a-zA-Z]{2,}:.*");

  private FileGuard() {}

  static void check(Run run, String owner, String name, Object[] args) {
    boolean writes =
        WRITING_CLASS.matcher(owner).matches()
            || WRITING_METHOD.matcher(name).matches()
            || Arrays.stream(args).anyMatch(FileGuard::asksToWrite)
            || owner.equals("java/io/RandomAccessFile") && !"r".equals(args[1]);
    // After the receiver, if there is one.
    int fileNameAt = !GuardRules.opensByName(owner, name) ? -1 : name.equals("<init>") ? 0 : 1;
    boolean isXml = owner.contains("/xml/");
    for (int i = 0; i < args.length; i++) {
      Object argument = args[i];
      if (isXml && i == fileNameAt && argument instanceof String address) {
        argument = urlOrName(run, address);
      }
      Path path = pathOf(run, argument, i == fileNameAt);
      if (path != null) {
        admit(run, path, reachOf(name), writes || name.equals("copy") && i == 1);
      }
    }
    if (isXml && !writes) {
      for (String file : run.loader.program.code().dataFiles()) {
        if (NAMED_BY_XML.matcher(file).matches()) {
          Scratch.provide(run, Path.of(file), Mirror.Reach.ITSELF, false);
        }
      }
    }
  }

  private static Mirror.Reach reachOf(String method) {
    return switch (method) {
      case "list", "listFiles", "newDirectoryStream" -> Mirror.Reach.NAMES;
      case "walk" -> Mirror.Reach.NAMES_BENEATH;
      // The first two hand out each file's size without a further call.
      case "walkFileTree", "find", "move", "renameTo", "delete", "deleteIfExists" ->
          Mirror.Reach.EVERYTHING_BENEATH;
      default -> Mirror.Reach.ITSELF;
    };
  }

  private static void admit(Run run, Path path, Mirror.Reach reach, boolean writes) {
    // The system goes through "data" to reach "data/../marks.txt".
    for (Path step = path; step != null && step.getParent() != null; step = step.getParent()) {
      if (step.endsWith("..") && real(step.getParent()).startsWith(Scratch.FOLDER)) {
        admit(run, step.getParent(), Mirror.Reach.ITSELF, false);
      }
    }
    Path real = real(path);
    if (real.startsWith(Scratch.FOLDER)) {
      Scratch.provide(run, Scratch.FOLDER.relativize(real), reach, writes);
    } else if (!real.startsWith(Scratch.TEMP) && (writes || !mayRead(run, real, reach))) {
      boolean isHome = real.startsWith(JvmState.HOME);
      Path shown = isHome ? Path.of("~").resolve(JvmState.HOME.relativize(real)) : path;
      throw run.refuse(Stop.Reason.FILE, Texts.shorten(shown.toString()));
    }
  }

  private static boolean mayRead(Run run, Path real, Mirror.Reach reach) {
    return run.loader.program.classpath().stream().anyMatch(root -> real.startsWith(real(root)))
        || Scratch.mayReadInPlace(run, real, reach);
  }

  /** The XML classes take either. */
  private static Object urlOrName(Run run, String address) {
    try {
      return HAS_SCHEME.matcher(address).matches() ? new URI(address).toURL() : address;
    } catch (URISyntaxException | MalformedURLException unescaped) {
      throw run.refuse(Stop.Reason.FILE, Texts.shorten(address));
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
