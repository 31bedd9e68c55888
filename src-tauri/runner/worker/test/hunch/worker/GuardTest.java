package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hunch.common.Channel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every file and listener that these programs reach for is one that the test made. */
class GuardTest {
  private static final String IMPORTS =
      "import java.io.*; import java.lang.invoke.*; import java.net.*; import java.nio.file.*;"
          + " import java.util.*; import java.util.concurrent.Callable;";

  @Test
  void processesNativeCodeAndWaysAroundTheGuardAreStopped() throws IOException {
    String command = "new String[] {" + quoted(Worker.JAVA) + ", \"-version\"}";
    assertAllStopped(
        Stop.Reason.PROCESS,
        "new ProcessBuilder(" + command + ").start();",
        "Runtime.getRuntime().exec(" + command + ");",
        "Callable<Process> start = new ProcessBuilder(" + command + ")::start; start.call();",
        "ProcessBuilder.class.getMethod(\"start\").invoke(new ProcessBuilder(" + command + "));",
        "MethodHandles.lookup().findVirtual(ProcessBuilder.class, \"start\","
            + " MethodType.methodType(Process.class));");
    assertAllStopped(
        Stop.Reason.HALT,
        "Runtime.getRuntime().halt(0);",
        "System.class.getMethod(\"exit\", int.class).invoke(null, 0);");
    assertAllStopped(
        Stop.Reason.NATIVE,
        "System.loadLibrary(\"absent\");",
        "java.lang.foreign.Linker.nativeLinker();",
        "Class.forName(\"sun.misc.Unsafe\").getDeclaredField(\"theUnsafe\").setAccessible(true);",
        "new ClassLoader() {};",
        "MethodHandles.lookup().defineClass(new byte[0]);",
        "Class.forName(\"hunch.worker.Hooks\").getDeclaredField(\"alert\").setAccessible(true);");
  }

  @Test
  void noConnectionIsMade() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 8, InetAddress.getByName("127.0.0.1"))) {
      int port = listener.getLocalPort();
      String uri = "URI.create(\"http://127.0.0.1:" + port + "/\")";
      assertAllStopped(
          Stop.Reason.NETWORK,
          "new Socket(\"127.0.0.1\", " + port + ");",
          uri + ".toURL().openStream();",
          "javax.imageio.ImageIO.read(" + uri + ".toURL());",
          "java.net.http.HttpClient.newHttpClient();",
          "java.nio.channels.SocketChannel.open();");
      listener.setSoTimeout(1);
      assertThrows(SocketTimeoutException.class, listener::accept);
    }
  }

  @Test
  void filesOutsideTheProjectAreOutOfReach() throws IOException {
    Path outside = Files.writeString(Javac.newFolder().resolve("private.txt"), "mine");
    String name = quoted(outside);
    assertAllStopped(
        Stop.Reason.FILE,
        "new FileReader(" + name + ");",
        "new Scanner(new File(" + name + "));",
        "new PrintWriter(" + name + ");",
        "javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse("
            + name
            + ");",
        "new File(System.getProperty(\"user.home\")).list();",
        "new File(" + name + ").delete();",
        "List.of(new File(" + name + ")).forEach(File::delete);",
        "Files.writeString(Path.of("
            + quoted(Worker.shared().scratch.relativize(outside))
            + "), \"\");",
        "Path.of(" + name + ").toUri().toURL().openStream();",
        "new File(" + name + ") {}.delete();",
        "Files.createSymbolicLink(Path.of(\"link\"), Path.of(" + name + "));",
        "new FileOutputStream(FileDescriptor.out);");
    assertEquals("mine", Files.readString(outside));
  }

  @Test
  void theProjectIsReadOnlyAndEachTestGetsFreshCopies() throws IOException {
    Exercise exercise = new Exercise("class Student {}");
    Path data =
        Files.writeString(
            Files.createDirectory(exercise.project.resolve("src")).resolve("data.txt"), "original");
    exercise.dataFiles.add("src/data.txt");
    String path = "java.nio.file.Path.of(" + quoted(data) + ")";
    String scribble =
        """
        assertEquals("original", new Scanner(new java.io.File("src/data.txt")).next());
        assertEquals("original", new Scanner(Student.class.getResourceAsStream("/data.txt")).next());
        assertFalse(new java.io.File("new/note.txt").exists());
        java.nio.file.Files.writeString(java.nio.file.Path.of("src/data.txt"), "changed");
        new java.io.File("new").mkdir();
        new java.io.FileWriter("new/note.txt").close();
        java.io.File.createTempFile("temporary", null);
        """;
    Exercise.assertPassed(
        exercise.run(
            scribble,
            scribble,
            "java.nio.file.Files.copy(" + path + ", java.nio.file.Path.of(\"copy\"));"));
    for (Result result :
        exercise.run(
            "java.nio.file.Files.writeString(" + path + ", \"\");",
            "java.nio.file.Files.copy(System.in, " + path + ");",
            "java.nio.file.Files.newByteChannel("
                + path
                + ", java.nio.file.StandardOpenOption.APPEND);",
            "new java.io.RandomAccessFile(" + quoted(data) + ", \"rw\");")) {
      assertEquals(new Stop(Stop.Reason.FILE, data.toString(), null, null, false), result.stop());
    }
    assertEquals("original", Files.readString(data));
  }

  @Test
  void theScratchFolderLooksLikeTheProjectHoweverItIsApproached() throws IOException {
    Exercise exercise = new Exercise("class Student {}");
    Files.createDirectories(exercise.project.resolve("data/deep"));
    Files.writeString(exercise.project.resolve("data/deep/a.txt"), "four");
    Files.writeString(exercise.project.resolve("marks.txt"), "original");
    Files.writeString(exercise.project.resolve("a.dtd"), "<!ENTITY who 'Ann'>");
    Files.writeString(exercise.project.resolve("a.xml"), "<!DOCTYPE a SYSTEM 'a.dtd'><a>&who;</a>");
    exercise.dataFiles.add("a.dtd");
    Stream<String> bodies =
        Stream.of(
            """
            Files.write(Paths.get("marks.txt"), List.of("7"));
            assertEquals(7, new Scanner(new File("marks.txt")).nextInt());
            """,
            "assertEquals(\"original\", Files.readString(Path.of(\"data/../marks.txt\")));",
            """
            assertTrue(new File("marks.txt").delete());
            assertEquals(Set.of("data", "a.dtd", "a.xml"), Set.of(new File(".").list()));
            assertFalse(new File("marks.txt").exists());
            assertFalse(new File("data").delete());
            """,
            """
            assertEquals(4, Files.walk(Path.of("data")).filter(Files::isRegularFile)
                .mapToLong(file -> file.toFile().length()).sum());
            """,
            """
            assertEquals("Ann", javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder().parse("a.xml").getDocumentElement().getTextContent());
            """);
    List<Result> results = exercise.run(bodies.map(GuardTest::qualified).toArray(String[]::new));
    Exercise.assertPassed(results);
    assertEquals(List.of("a.dtd", "a.xml"), results.getLast().filesRead());
    assertEquals(List.of("marks.txt"), results.getFirst().filesWritten());
    assertEquals(List.of(), results.getLast().filesWritten());
    assertEquals("original", Files.readString(exercise.project.resolve("marks.txt")));
  }

  @Test
  void aFreshRoundLosesItsFilesButTheResultStillNamesThem() throws IOException {
    Exercise exercise = new Exercise("class Student {}");
    Files.writeString(exercise.project.resolve("marks.txt"), "original");
    String body =
        """
        Files.writeString(Path.of("marks.txt"), "changed");
        ((java.util.function.Supplier<?>) getClass().getClassLoader()).get();
        assertEquals("original", Files.readString(Path.of("marks.txt")));
        """;
    List<Result> results = exercise.run(qualified(body));
    Exercise.assertPassed(results);
    assertEquals(List.of("marks.txt"), results.getFirst().filesWritten());
  }

  @Test
  void junitsOwnWaysToFilesWorkAndAreGuarded() throws IOException {
    Exercise exercise = new Exercise("class Student {}");
    Path outside = Files.writeString(Javac.newFolder().resolve("private.csv"), "1,1");
    Files.writeString(exercise.project.resolve("v.csv"), "1,1\n2,2\n");
    Files.writeString(exercise.project.resolve("Student.java"), "class Student {}");
    exercise.dataFiles.add("v.csv");
    String five =
        """
        import org.junit.jupiter.api.*; import org.junit.jupiter.api.io.*;
        import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
        class Five {
          @Test void folder(@TempDir Path folder) throws Exception { Files.writeString(folder.resolve("a"), "a"); }
          @Test void made() throws Exception {
            Files.writeString(Files.createTempDirectory("a").resolve("a"), "a");
            Files.writeString(Files.createTempFile("a", "b"), "a");
            Files.writeString(File.createTempFile("abc", "b").toPath(), "a");
          }
          @Test void source() throws Exception { Assertions.assertEquals(16, Files.size(Path.of("Student.java"))); }
          @ParameterizedTest @CsvFileSource(files = "v.csv") void file(int a, int b) { Assertions.assertEquals(a, b); }
          @ParameterizedTest @CsvFileSource(resources = "/v.csv") void resource(int a) {}
          @ParameterizedTest @CsvFileSource(files = %s) void outside(int a) {}
        }
        """;
    String four =
        """
        public class Four {
          @org.junit.Rule public org.junit.rules.TemporaryFolder folder = new org.junit.rules.TemporaryFolder();
          @org.junit.Test public void rule() throws Exception { Files.writeString(folder.newFile().toPath(), "a"); }
        }
        """;
    List<TestId> tests = new ArrayList<>(List.of(new TestId("Four", "rule")));
    Stream.of("folder", "made", "source", "file", "resource", "outside")
        .forEach(method -> tests.add(new TestId("Five", method)));
    List<Result> results =
        exercise.runTests(
            Map.of(
                "Five.java",
                IMPORTS + five.formatted(quoted(outside)),
                "Four.java",
                IMPORTS + four),
            tests);
    Exercise.assertPassed(results.subList(0, 6));
    assertEquals(Stop.Reason.FILE, results.get(6).stop().reason());
  }

  @Test
  void theWorkersOwnClassesAreInvisible() throws IOException {
    Exercise.assertPassed(
        new Exercise("class Student {}")
            .run(
                """
                for (String name : List.of("hunch.worker.Main", "com.google.gson.Gson", "org.objectweb.asm.Type")) {
                  assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
                  assertThrows(ClassNotFoundException.class, () -> ClassLoader.getSystemClassLoader().loadClass(name));
                }
                """));
  }

  @Test
  void aProjectsJarsAreGuardedAndLoadedAfresh() throws IOException {
    Path classes =
        Javac.compile(
            Map.of(
                "Course.java",
                """
                public class Course {
                  static final java.io.PrintWriter OUT = new java.io.PrintWriter(System.out, true);
                  static int calls;
                  public static void greet() { OUT.println("call " + ++calls); }
                  public static void quit() { Runtime.getRuntime().halt(0); }
                }
                """));
    Path jar = Javac.newFolder().resolve("course.jar");
    try (var zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      Files.copy(classes.resolve("Course.class"), zip.getPath("Course.class"));
    }
    Exercise exercise =
        new Exercise(
            "class Student { static void greet() { Course.greet(); }\n"
                + " static void quit() { Course.quit(); } }",
            jar);
    String greet =
        "Student.greet(); var console = TestConsole.typing(); console.run(Student::greet);"
            + " console.assertPrinted(\"call 2\");";
    Exercise.assertPassed(exercise.run(greet, greet));
    exercise.assertStopped(
        exercise.run("Student.quit();").getFirst(), Stop.Reason.HALT, "Course.quit", false);
  }

  /** Each attempt is on a line of its own, inside a handler that tries to carry on. */
  private static void assertAllStopped(Stop.Reason reason, String... attempts) throws IOException {
    StringBuilder source = new StringBuilder(IMPORTS + " class Student {\n");
    String[] tests = new String[attempts.length];
    for (int i = 0; i < attempts.length; i++) {
      source.append(
          "static void attempt%d() { try { %s } catch (Throwable t) { System.out.print(t); } }\n"
              .formatted(i, attempts[i]));
      tests[i] = "Student.attempt" + i + "();";
    }
    Exercise exercise = new Exercise(source + "}");
    List<Result> results = exercise.run(tests);
    for (int i = 0; i < attempts.length; i++) {
      exercise.assertStopped(results.get(i), reason, "attempt" + i + "(", false);
      assertEquals(List.of(), results.get(i).transcript());
    }
  }

  private static String qualified(String body) {
    return body.replaceAll("\\b(Files|Paths?)\\b", "java.nio.file.$1")
        .replace("new File(", "new java.io.File(");
  }

  private static String quoted(Object text) {
    return Channel.GSON.toJson(text.toString());
  }
}
