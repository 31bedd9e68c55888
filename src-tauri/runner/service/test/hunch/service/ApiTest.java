package hunch.service;

import static hunch.service.Fixtures.api;
import static hunch.service.Fixtures.firstClass;
import static hunch.service.Fixtures.lines;
import static hunch.service.Fixtures.source;
import static hunch.service.Fixtures.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ApiTest {
  private static void checkMethods(String text, String expected) {
    assertEquals(expected, lines(firstClass(text).methods(), ApiTest::show));
  }

  private static String show(Api.Member member) {
    return (member.hidden() ? "hidden " : "")
        + (member.isStatic() ? "static " : "")
        + show(member.returns())
        + " "
        + member.name()
        + member.params().stream()
            .map(param -> show(param.type()) + " " + param.name())
            .collect(Collectors.joining(", ", "(", ")"));
  }

  private static String show(JsonElement type) {
    if (type.isJsonPrimitive()) {
      return type.getAsString();
    }
    Collection<JsonElement> parts =
        type.isJsonArray()
            ? type.getAsJsonArray().asList()
            : type.getAsJsonObject().asMap().values();
    String text = parts.stream().map(ApiTest::show).collect(Collectors.joining(" ")).strip();
    return parts.size() > 1 ? "<" + text + ">" : text;
  }

  private static void checkEffects(String members, String expected) {
    Api.ClassInfo type = firstClass("import java.util.*; class A {" + members + "}");
    assertEquals(
        expected,
        lines(
            type.methods(),
            method ->
                method.name() + " " + new TreeSet<>(method.effects()) + " " + method.changes()));
  }

  @Test
  void describesTypes() {
    checkMethods(
        """
        import java.util.*;
        class A {
          enum E { X }
          static char a(Integer n, String[][] grid, double... rest) { return 0; }
          private void b(ArrayList<? extends Number> list, Map<String, E> map, Set raw) {}
          <T extends Comparable<T>> T c(Optional<A> maybe) { return null; }
          public static void main(String[] args) {}
        }\
        """,
        """
        static char a(<boxed int> n, <array <array string>> grid, <array double> rest)
        hidden void b(<collection java.util.ArrayList <class java.lang.Number>> list, \
        <map java.util.Map string <enum A.E>> map, <collection java.util.Set <class java.lang.Object>> raw)
        <variable T <class java.lang.Comparable <variable T>>> c(<class java.util.Optional <class A>> maybe)
        """);
  }

  @Test
  void inheritsWithTypeArgumentsSubstituted() {
    checkMethods(
        """
        interface Named { default String name() { return ""; } static void make() {} int size(); }
        class Box<T> { void put(T item) {} T take() { return null; } public int size() { return 0; } private void own() {} }
        class A extends Box<String> implements Named { String take() { return ""; } }\
        """,
        """
        string take()
        void put(string item)
        int size()
        string name()
        """);
  }

  @Test
  void listsImplicitMembers() {
    checkMethods(
        "record A(int x) {}",
        "string toString()\nboolean equals(<class java.lang.Object> o)\nint x()\n");
    checkMethods(
        "enum A { UP }",
        "static <array <enum A>> values()\nstatic <enum A> valueOf(string name)\n");
    assertEquals(
        "<class A> A(int x)\n",
        lines(firstClass("record A(int x) { A { } }").constructors(), ApiTest::show));
    assertEquals("<class A> A()\n", lines(firstClass("class A {}").constructors(), ApiTest::show));
    assertEquals(List.of("UP", "DOWN"), firstClass("enum A { UP { }, DOWN }").constants());
  }

  @Test
  void hidesACompactFile() {
    Api.ClassInfo type =
        firstClass("// Twice n.\nint twice(int n) { return 2 * n; }\nvoid main() {}");
    assertTrue(type.hidden());
    assertEquals("A", type.binaryName());
    assertEquals("hidden int twice(int n)\n", lines(type.methods(), ApiTest::show));
    assertEquals("Twice n.", type.methods().getFirst().doc());
    assertFalse(type.program().main().isStatic());
  }

  @Test
  void ordersClassesAndSaysWhatTheyAre() {
    Api api =
        api(
            unit(
                source(
                    "A.java",
                    "package p; interface I {}\n"
                        + "abstract class A implements I { class In {} private static class Own {}"
                        + " q.B b; Object o = new Object() {}; }"),
                source("B.java", "package q; public class B extends Exception {}\nclass C {}")));
    assertEquals(
        """
        p.A abstract target [p.I]
        p.I interface target []
        p.A$In class target inner []
        p.A$Own class target hidden []
        q.B class [java.lang.Exception, java.lang.Throwable]
        q.C class hidden []
        """,
        lines(
            api.classes(),
            type ->
                type.binaryName()
                    + " "
                    + type.kind()
                    + (type.inTarget() ? " target" : "")
                    + (type.hidden() ? " hidden" : "")
                    + (type.inner() ? " inner " : " ")
                    + type.supertypes()));
    assertEquals("p", api.packageName());
  }

  @Test
  void findsExceptions() {
    String text =
        "import java.io.IOException; import java.util.*; class A { void a() throws"
            + " InterruptedException { throw new Oops(); } }\n"
            + "class Oops extends Error {}";
    assertEquals(
        List.of("java.io.IOException", "java.lang.InterruptedException", "Oops"),
        api(unit(text)).exceptions());
  }

  @Test
  void findsStaticState() {
    Map.of(
            "static int n;",
            true,
            "static final int[] N = {1};",
            true,
            "enum E { X; int n; }",
            true,
            "int n; static final String S = \"\"; enum E { X } static final java.util.List<String>"
                + " L = java.util.List.of(\"a\");",
            false)
        .forEach(
            (members, expected) ->
                assertEquals(
                    expected, api(unit("class A {" + members + "}")).staticState(), members));
  }

  @Test
  void readsCommentsAndLines() {
    String text =
        """
        class A {
          /**
           * Adds {@code n} <b>coins</b>.
           * @param n how many
           */
          @Deprecated
          void a(int n) {
          } // end of a
          void b() {}
          // Two lines
          // of text
          // return 5;
          void c() {}
          // Far away

          void d() {}
          /* Short. %s */ void e() {}
        }\
        """
            .formatted("word ".repeat(50));
    assertEquals(
        "7-8 Adds n coins.\n9-9\n13-13 Two lines of text\n16-16\n17-17 Short.\n",
        lines(
            firstClass(text).methods(),
            method -> method.line() + "-" + method.endLine() + " " + method.doc()));
  }

  @Test
  void followsEffectsThroughCalls() {
    checkEffects(
        """
        Random seeded = new Random(1), loose = new Random();
        void say() { System.out.println(); }
        void quit() { say(); System.exit(0); }
        void each(List<String> all) { all.forEach(System.out::println); }
        int fixed() { return seeded.nextInt(6); }
        int roll() { return loose.nextInt(6); }
        int parse(String s) { return new Scanner(s).nextInt(); }
        int given(Scanner in) { return in.nextInt(); }
        void box() { javax.swing.JOptionPane.showMessageDialog(null, java.time.LocalDate.now()); }
        """,
        """
        say [PRINTS] []
        quit [PRINTS, EXITS] []
        each [PRINTS] []
        fixed [] []
        roll [VARIES] []
        parse [] []
        given [READS] []
        box [DIALOGS, VARIES] []
        """);
  }

  @Test
  void findsEverySourceOfChance() {
    checkEffects(
        """
        static final Random SHARED = new Random();
        static final String[] SUITS = {"hearts", "spades"};
        java.util.function.DoubleSupplier later = Math::random;
        Random either, timed = new Random(System.nanoTime());
        A() { either = new Random(); }
        A(int unused) { either = new Random(1); }
        int local() { return java.util.concurrent.ThreadLocalRandom.current().nextInt(); }
        int secure() { return new java.security.SecureRandom().nextInt(); }
        double strict() { return StrictMath.random(); }
        String id() { return UUID.randomUUID().toString(); }
        void mix() { Collections.shuffle(new ArrayList<>()); }
        void mixAlike() { Collections.shuffle(new ArrayList<>(), new Random(3)); }
        String suit() { return SUITS[SHARED.nextInt(SUITS.length)]; }
        double stored() { return later.getAsDouble(); }
        int mixed() { return either.nextInt(); }
        int clock() { return timed.nextInt(); }
        """,
        """
        local [VARIES] []
        secure [VARIES] []
        strict [VARIES] []
        id [VARIES] []
        mix [VARIES] []
        mixAlike [] []
        suit [VARIES] []
        stored [VARIES] []
        mixed [VARIES] []
        clock [VARIES] []
        """);
  }

  @Test
  void findsWhatOneCallLeavesForTheNext() {
    checkEffects(
        """
        static int secret = new Random().nextInt(9), made, limit = 3;
        static final Scanner IN = new Scanner(System.in);
        static final List<String> NAMES = new ArrayList<>(List.of("a"));
        static final int[] SEEN = new int[2];
        static final Random SEEDED = new Random(1);
        static void see() { SEEN[0]++; }
        static boolean guess(int n) { return n == secret; }
        static int count() { return made; }
        static void make() { made += 1; }
        static int ask() { return IN.nextInt(); }
        static int next() { return SEEDED.nextInt(); }
        static String name() { return NAMES.get(NAMES.size() - limit); }
        """,
        """
        see [MUTATES, REMEMBERS] []
        guess [VARIES, REMEMBERS] []
        count [REMEMBERS] []
        make [MUTATES, REMEMBERS] []
        ask [READS, REMEMBERS] []
        next [REMEMBERS] []
        name [] []
        """);
  }

  @Test
  void findsThreadsAndWhatRunsOnThem() {
    checkEffects(
        """
        static class Job extends Thread { public void run() { System.out.println(); } }
        void own() { new Job().start(); }
        void pool(java.util.concurrent.ExecutorService pool) { pool.submit(() -> 1); }
        void async() { java.util.concurrent.CompletableFuture.runAsync(() -> {}); }
        void timer(TimerTask task) { new Timer().schedule(task, 1); }
        void start() {}
        void notOne() throws Exception { start(); Thread.sleep(1); }
        """,
        """
        own [PRINTS, THREADS] []
        pool [PRINTS, THREADS] []
        async [PRINTS, THREADS] []
        timer [PRINTS, THREADS] []
        start [] []
        notOne [] []
        """);
  }

  @Test
  void findsTextThatIsComparedByIdentity() {
    String text =
        """
        class A<T> {
          boolean same(String a, String b) { return a == b; }
          boolean quits(String a) { return a.trim() != "quit"; }
          boolean holds(T a, Object b) { return a == b; }
          boolean missing(String a) { return a == null; }
          boolean itself(Object a) { return this == a; }
          boolean counts(Integer a, int b, char c) { return a == b && c == 'x'; }
        }
        """;
    assertEquals(
        "A.java:2\nA.java:3\nA.java:4\n",
        lines(api(unit(text)).textIdentity(), place -> place.file() + ":" + place.line()));
  }

  @Test
  void listsWhatAMethodPrintsApartFromPromptsAndMenus() {
    String text =
        """
        class A {
          static void say(String text) { System.out.println(text); }
          static void main() {
            IO.println("1. Buy\\n2. Quit\\n------");
            System.out.print("Your choice: ");
            int n = new java.util.Scanner(System.in).nextInt();
            if (n == 1) System.out.printf("Price: %.2f (5%% off)%n", n * 1.5);
            say("You have " + (n + 1) + " coins");
            say(n > 0 ? "Big" : "Too small");
            String last = "Bye";
            IO.println(last);
          }
        }
        """;
    assertEquals(
        List.of("Price: _ (5% off)", "You have _ coins", "Big", "Too small", "Bye"),
        firstClass(text).program().main().prints());
  }

  @Test
  void describesTheLambdasThatParametersTake() {
    String text =
        """
        import java.util.*;
        class A {
          interface Rule { boolean fits(int n, String word); }
          void sort(Comparator<? super String> order, Comparable<String> value, Rule rule) {}
          void again(Rule rule, java.util.function.UnaryOperator<String> change) {}
        }
        """;
    assertEquals(
        "string string int\nint string boolean\nstring string\n",
        lines(
            api(unit(text)).functions(),
            each ->
                each.params().stream().map(ApiTest::show).collect(Collectors.joining(" "))
                    + " "
                    + show(each.returns())));
  }

  @Test
  void tellsChangedFieldsFromChangedArguments() {
    checkEffects(
        """
        int n; List<A> all = new ArrayList<>();
        void bump() { this.n++; }
        void keep(A other) { all.add(other); }
        void give(int k, A other) { other.bump(); k++; }
        void bumpAll() { all.forEach(each -> each.bump()); }
        A fresh() { A made = new A(); made.bump(); return made; }
        void rows(int[][] grid) { for (int[] row : grid) row[0] = 1; }
        void via(int[] a, int[][] b) { rows(b); }
        int[] sorted(int[] a) { int[] copy = a.clone(); Arrays.sort(copy); return copy; }
        void sort(List<Integer> list) { Collections.sort(list); }
        """,
        """
        bump [MUTATES] []
        keep [MUTATES] []
        give [] [1]
        bumpAll [MUTATES] []
        fresh [] []
        rows [] [0]
        via [] [1]
        sorted [] []
        sort [] [0]
        """);
  }

  @Test
  void namesArguments() {
    Api.Program program =
        firstClass(
                "class A { static void main(String... v) { int w = Integer.parseInt(v[0]);"
                    + " IO.println(v[1]); more(v); } static void more(String[] all) { String unit;"
                    + " unit = all[2]; } }")
            .program();
    assertTrue(program.usesArgs());
    assertEquals(List.of("w", "", "unit"), program.argNames());
    assertFalse(firstClass("class A { void main(String[] args) {} }").program().usesArgs());
    assertNull(firstClass("class A { private static void main(String[] args) {} }").program());
  }
}
