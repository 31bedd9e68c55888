package hunch.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Everything that one request can load: the student's classes, the tests and the project's jars.
 */
final class Program implements AutoCloseable {
  private static final Pattern CONSOLE = Pattern.compile("(.*\\.)?TestConsole(\\$.*)?");
  private static final Pattern IN_JUNIT_JAR =
      Pattern.compile("/(org\\.)?junit[^/]*!/", Pattern.CASE_INSENSITIVE);

  private final Code code;
  private final Map<String, byte[]> studentClasses;
  private final Map<String, byte[]> testClasses;
  private final ClassFolder folder;
  private final URLClassLoader jars;
  private final BiFunction<String, byte[], byte[]> alter;
  private final Map<String, ClassRewriter.Rewritten> rewritten = new ConcurrentHashMap<>();

  Program(Code code, Map<String, String> testClasses) {
    this(code, testClasses, ClassFolder.NONE);
  }

  Program(Code code, ClassFolder folder) {
    this(code, Map.of(), folder);
  }

  private Program(Code code, Map<String, String> testClasses, ClassFolder folder) {
    this.code = Objects.requireNonNull(code, "code");
    this.studentClasses = decode(code.classes());
    this.testClasses = decode(testClasses);
    this.folder = folder;
    this.jars =
        new URLClassLoader(classpath().stream().map(Program::url).toArray(URL[]::new), null);
    this.alter = (name, bytes) -> bytes;
  }

  private Program(Program original, BiFunction<String, byte[], byte[]> alter) {
    this.code = original.code.withoutTargets();
    this.studentClasses = original.studentClasses;
    this.testClasses = original.testClasses;
    this.folder = original.folder;
    this.jars = original.jars;
    this.alter = alter;
  }

  /** The same with other bytes for the student's classes, and no coverage. Close only this one. */
  Program altered(BiFunction<String, byte[], byte[]> alter) {
    return new Program(this, alter);
  }

  Code code() {
    return code;
  }

  boolean isBuilt() {
    return folder != ClassFolder.NONE;
  }

  /** A built project's folders, then the jars, with any JUnit last as it is for the compiler. */
  List<Path> classpath() {
    Comparator<Path> junitLast =
        Comparator.comparing(jar -> IN_JUNIT_JAR.matcher("/" + jar.getFileName() + "!/").find());
    Stream<Path> libraries = code.classpath().stream().map(Path::of).sorted(junitLast);
    return Stream.concat(folder.roots.stream(), libraries).toList();
  }

  /** The unchanged classes of the file under test, by name. */
  Map<String, byte[]> targetClasses() {
    Map<String, byte[]> targets = new TreeMap<>(studentClasses);
    targets.keySet().retainAll(code.targetClasses());
    return targets;
  }

  boolean declares(String className) {
    return studentClasses.containsKey(className)
        || testClasses.containsKey(className)
        || folder.has(className);
  }

  boolean isStudent(String className) {
    return studentClasses.containsKey(className) && !testClasses.containsKey(className)
        || folder.has(className);
  }

  /** The class as it is to be loaded, or null if the program does not have it. */
  byte[] guardedClass(String name) throws IOException {
    ClassRewriter.Rewritten known = rewritten.get(name);
    if (known == null) {
      byte[] original = originalClass(name);
      if (original == null) {
        return null;
      }
      known = ClassRewriter.rewrite(original, originOf(name));
      rewritten.put(name, known);
    }
    return known.bytes();
  }

  /** The innermost loop around a line of a class that has been loaded, or null. */
  Loop loopAround(String className, int line) {
    ClassRewriter.Rewritten known = rewritten.get(className);
    return (known == null ? Stream.<Loop>empty() : known.loops().stream())
        .filter(loop -> loop.firstLine() <= line && line <= loop.lastLine())
        .min(Comparator.comparingInt(loop -> loop.lastLine() - loop.firstLine()))
        .orElse(null);
  }

  /** The frame of a line in the file under test, or null if none of that file has been loaded. */
  StackTraceElement targetFrame(int line) {
    List<String> loaded = code.targetClasses().stream().filter(rewritten::containsKey).toList();
    return loaded.stream()
        .filter(name -> loopAround(name, line) != null)
        .findFirst()
        .or(() -> loaded.stream().findFirst())
        .map(name -> new StackTraceElement(name, "", rewritten.get(name).sourceFile(), line))
        .orElse(null);
  }

  URL resource(String name) {
    return Resources.find(this, name, jars::findResource);
  }

  Enumeration<URL> resources(String name) throws IOException {
    Enumeration<URL> rooted = jars.findResources(name);
    return rooted.hasMoreElements()
        ? rooted
        : Collections.enumeration(Stream.ofNullable(resource(name)).toList());
  }

  /** Whether a jar has the class, other than a JUnit that brings an old Hamcrest along. */
  boolean hasInLibrary(String className) {
    URL found = jars.findResource(className.replace('.', '/') + ".class");
    return found != null && !IN_JUNIT_JAR.matcher(found.getPath()).find();
  }

  /** Adding probes takes a while, which must not count towards a test's own timeout. */
  void rewriteTargets() {
    try {
      for (String name : targetClasses().keySet()) {
        guardedClass(name);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void close() {
    try {
      jars.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private byte[] originalClass(String name) throws IOException {
    if (folder.has(name)) {
      return studentClasses.containsKey(name) ? studentClasses.get(name) : folder.read(name);
    }
    if (declares(name)) {
      return isStudent(name) ? alter.apply(name, studentClasses.get(name)) : testClasses.get(name);
    }
    String file = name.replace('.', '/') + ".class";
    if (jars.findResource(file) == null) {
      return null;
    }
    try (InputStream entry = jars.getResourceAsStream(file)) {
      return entry == null ? null : entry.readAllBytes();
    }
  }

  private Origin originOf(String name) {
    if (folder.has(name)) {
      return CONSOLE.matcher(name).matches() ? Origin.CONSOLE : Origin.PROJECT;
    }
    if (testClasses.containsKey(name)) {
      return CONSOLE.matcher(name).matches() ? Origin.CONSOLE : Origin.TEST;
    }
    if (studentClasses.containsKey(name)) {
      return code.targetClasses().contains(name) ? Origin.TARGET : Origin.STUDENT;
    }
    return Origin.LIBRARY;
  }

  private static Map<String, byte[]> decode(Map<String, String> classes) {
    Map<String, byte[]> decoded = new HashMap<>();
    classes.forEach((name, base64) -> decoded.put(name, Base64.getDecoder().decode(base64)));
    return decoded;
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException impossible) {
      throw new IllegalArgumentException(impossible);
    }
  }
}
