import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles an exported project with javac and runs its tests with JUnit's console, as portions.txt
 * says. Exits with 1 if a test fails, and with 2 if something does not compile.
 */
public class RunTests {
  private static final Path PORTIONS = Path.of(".hunch-export", "portions.txt");

  public static void main(String[] args) throws Exception {
    if (!Files.exists(PORTIONS)) {
      System.err.println("Run this in the folder that has report.html and .hunch-export.");
      System.exit(2);
    }
    int worst = 0;
    for (String portion : Files.readString(PORTIONS).split("\\R\\R")) {
      Path classes = Files.createTempDirectory("classes");
      try {
        worst = Math.max(worst, compiles(portion, classes) ? test(portion, classes) : 2);
      } finally {
        delete(classes);
      }
    }
    String[] endings = {"No test failed.", "Some tests FAILED.", "Some code DOES NOT COMPILE."};
    System.out.println(endings[worst]);
    System.exit(worst);
  }

  private static boolean compiles(String portion, Path classes) {
    List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-proc:none", "-nowarn"));
    options.addAll(List.of("-encoding", values(portion, "encoding").get(0)));
    options.addAll(List.of("-d", classes.toString(), "-cp", joined(paths(portion, "library"))));
    options.addAll(paths(portion, "source"));
    String[] arguments = options.toArray(new String[0]);
    return ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) == 0;
  }

  private static int test(String portion, Path classes) throws IOException, InterruptedException {
    if (values(portion, "test").isEmpty()) {
      return 0;
    }
    List<String> classpath = new ArrayList<>(List.of(classes.toString()));
    classpath.addAll(paths(portion, "library"));
    classpath.addAll(paths(portion, "resources"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-ea", "-cp", joined(classpath)));
    command.addAll(List.of("org.junit.platform.console.ConsoleLauncher", "execute"));
    command.addAll(List.of("--disable-banner", "--include-classname=.+"));
    command.add(
        "--config=junit.jupiter.testclass.order.default="
            + "org.junit.jupiter.api.ClassOrderer$ClassName");
    values(portion, "test").forEach(test -> command.add("--select-class=" + test));
    File home = new File(paths(portion, "folder").get(0));
    return new ProcessBuilder(command).directory(home).inheritIO().start().waitFor() == 0 ? 0 : 1;
  }

  private static List<String> values(String portion, String key) {
    Stream<String> lines = portion.lines().filter(line -> line.startsWith(key + " "));
    return lines.map(line -> line.substring(key.length() + 1)).collect(Collectors.toList());
  }

  private static List<String> paths(String portion, String key) {
    Stream<File> files = values(portion, key).stream().map(File::new);
    return files.map(File::getAbsolutePath).collect(Collectors.toList());
  }

  private static String joined(List<String> paths) {
    return String.join(File.pathSeparator, paths);
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
