package hunch.service;

import static hunch.service.Fixtures.firstClass;
import static hunch.service.Fixtures.lines;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * In the expectations, {@code *} repeats, {@code ?} is optional and {@code !} is the menu's choice.
 */
class ReadsTest {
  private static Api.Program program(String main, String members) {
    return firstClass(
            """
            import java.io.*; import java.util.*; import javax.swing.*; import static java.lang.System.out;
            class A { static Scanner in = new Scanner(System.in);
            public static void main(String[] args) throws Exception { %s } %s }\
            """
                .formatted(main, members))
        .program();
  }

  private static void check(String main, String expected) {
    check(main, "", expected);
  }

  private static void check(String main, String members, String expected) {
    Api.Program program = program(main, members);
    assertEquals(
        expected,
        lines(program.main().reads(), ReadsTest::show)
            + lines(
                program.menu(),
                entry ->
                    "["
                        + entry.key()
                        + "] "
                        + entry.label()
                        + entry.reads().stream()
                            .map(read -> " / " + show(read))
                            .collect(Collectors.joining())));
  }

  private static String show(Api.Read read) {
    return read.kind().name().toLowerCase(Locale.ROOT)
        + (read.repeats() ? "*" : "")
        + (read.optional() ? "?" : "")
        + (read.choice() != null ? "!" : "")
        + " "
        + read.variable()
        + " <"
        + read.prompt()
        + ">";
  }

  private static void checkOptions(String printed, String expected) {
    assertEquals(expected, MenuText.options(printed).toString());
  }

  @Test
  void scannerKindsAndPrompts() {
    check(
        """
        out.println("Welcome"); out.print("Two sides: "); int a = in.nextInt(), b = in.nextInt();
        in.nextLine();
        String who = "pupil"; out.printf("Name of %s %d:%n> ", who, a); String name = in.nextLine().trim();
        out.print("Mark " + (a + 1) + " please"); double mark = in.nextDouble();
        String junk = in.nextLine();
        out.print("Op"); char op = in.next().charAt(0);
        out.print("Sure"); if (in.nextBoolean()) { out.print("Why"); in.nextLine(); who = in.nextLine(); }
        out.print("Press Enter"); in.nextLine(); in.nextLine();
        """,
        """
        int a <Two sides:>
        int b <Two sides:>
        line name <Name of pupil :>
        decimal mark <Mark please>
        word op <Op>
        bool  <Sure>
        line? who <Why>
        line  <Press Enter>
        """);
  }

  @Test
  void otherWaysToRead() {
    check(
        """
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        out.println("Age"); String text = reader.readLine(); int age = Integer.parseInt(text.trim());
        double height = Double.parseDouble(IO.readln("Height? "));
        String town = System.console().readLine("%s? ", "Town");
        String pet = JOptionPane.showInputDialog(null, "Pet?", "Title", 1);
        int sure = JOptionPane.showConfirmDialog(null, "Sure?");
        int fromFile = new Scanner(new File("f")).nextInt();
        """,
        """
        int age <Age>
        decimal height <Height?>
        line town <Town?>
        line pet <Pet?>
        word sure <Sure?>
        """);
  }

  @Test
  void followsHelpers() {
    check(
        "int rate = readInt(\"Rate\"); pay(readInt(HOURS)); boolean member = confirm(\"Member\");"
            + " int day = again();",
        """
        static final String HOURS = "Hours";
        static int readInt(String what) {
          while (true) {
            out.print(what + ": ");
            try { return Integer.parseInt(in.nextLine()); } catch (NumberFormatException e) { out.println("No"); }
          }
        }
        static void pay(int hours) {}
        static boolean confirm(String what) { out.print(what); String reply = in.next(); return reply.equals("y") || reply.equals("yes"); }
        static int again() { out.print("Day"); int d = in.nextInt(); if (d < 1) return again(); return d; }
        """,
        """
        int* rate <Rate:>
        int* hours <Hours:>
        word member <Member>
        int* day <Day>
        """);
  }

  @Test
  void askingAgainIsOneRead() {
    String main =
        """
        out.print("Age"); int age = in.nextInt();
        while (age < 0) { out.print("Try again"); age = in.nextInt(); }
        out.print("Size"); while (!in.hasNextInt()) { out.print("A number"); in.next(); } int size = in.nextInt();
        int pin; do { out.print("Pin"); pin = in.nextInt(); } while (pin < 1000);
        if (pin > 5000) out.println("Big");
        int[] marks = new int[3]; out.print("Marks"); for (int i = 0; i < 3; i++) marks[i] = in.nextInt();
        while (true) { out.print("Next"); String s = in.next(); if (s.equals("done")) break; age += Integer.parseInt(s); }
        """;
    check(
        main,
        "int* age <Age>\nint size <Size>\nint* pin <Pin>\nint* marks <Marks>\nline* s <Next>\n");
    assertFalse(program(main, "").readsToEnd());
  }

  @Test
  void noticesReadingToTheEnd() {
    assertTrue(program("while (in.hasNextInt()) out.println(in.nextInt());", "").readsToEnd());
    assertTrue(
        program(
                "var r = new BufferedReader(new InputStreamReader(System.in)); String s; while ((s"
                    + " = r.readLine()) != null) {}",
                "")
            .readsToEnd());
  }

  @Test
  void menuInAHelperWithAClassicSwitch() {
    check(
        """
        out.print("Name"); String name = in.next();
        show(); int pick = in.nextInt();
        while (pick != QUIT) {
          switch (pick) {
            case 1:
            case 2: out.print("Amount"); double amount = in.nextDouble(); break;
            case 3: for (int i = 0; i < 2; i++) { out.print("Tag"); String tag = in.next(); } break;
            default: out.print("Sorry?"); String excuse = in.next();
          }
          show(); pick = in.nextInt();
        }
        """,
        """
        static final int QUIT = 0;
        static void show() { out.println("1) Pay in"); out.println("2) Take out\\n3) Tag"); out.println(QUIT + ") Quit"); out.print("Pick: "); }
        """,
        """
        word name <Name>
        int*! pick <Pick:>
        [1] Pay in / decimal amount <Amount>
        [2] Take out / decimal amount <Amount>
        [3] Tag / word* tag <Tag>
        [0] Quit
        """);
  }

  @Test
  void menuInATextBlockWithAnIfChain() {
    check(
        """
        while (true) {
          String key = IO.readln(\"""
              a - Add
              r - Remove
              q - Quit
              Your move?\""").toLowerCase();
          if (key.equals("q")) break;
          String item = IO.readln("Item");
          if ("a".equals(key)) { int count = Integer.parseInt(IO.readln("Count")); if (count > 9) key = IO.readln("Sure"); }
        }
        """,
        """
        line*! key <Your move?>
        [a] Add / line item <Item> / int count <Count> / line? key <Sure>
        [r] Remove / line item <Item>
        [q] Quit
        """);
  }

  @Test
  void menuOnOneLineDispatchedInAHelper() {
    check(
        "out.println(\"[s]quare, [c]ircle\"); handle(in.next().charAt(0)); out.print(\"Unit\");"
            + " String unit = in.next();",
        """
        static double handle(char shape) {
          return switch (shape) {
            case 's', 'S' -> { out.print("Side"); int side = in.nextInt(); yield side; }
            default -> { out.print("Radius"); double radius = in.nextDouble(); yield radius; }
          };
        }
        """,
        """
        word! shape <[s]quare, [c]ircle>
        word unit <Unit>
        [s] square / int side <Side>
        [c] circle / decimal radius <Radius>
        """);
  }

  @Test
  void commandWordsAreAMenu() {
    check(
        """
        String command;
        do {
          out.print("push, pop or stop? "); command = in.next();
          switch (command) { case "push" -> { int value = in.nextInt(); } case "pop" -> out.println(); }
        } while (!command.equals("stop"));
        """,
        """
        word*! command <push, pop or stop?>
        [push] push / int value <push, pop or stop?>
        [pop] pop
        [stop] stop
        """);
  }

  @Test
  void numberedInstructionsAreNoMenu() {
    check(
        "out.println(\"1. Think\\n2. Type\\nWord?\"); String word = in.next();",
        "word word <Word?>\n");
  }

  @Test
  void recognisesPrintedOptions() {
    checkOptions("1) Add 2) Quit: ", "{1=Add, 2=Quit}");
    checkOptions("Press 1 to add coins, press 2 to quit", "{1=add coins, 2=quit}");
    checkOptions("Type 'a' for apples or 'b' for beans", "{a=apples, b=beans}");
    checkOptions("| [1] Tea |\n| [2] Hot milk |", "{1=Tea, 2=Hot milk}");
    checkOptions("(A)dd or e(x)it?", "{A=Add, x=exit}");
    checkOptions("Choose (1=rock, 2=paper): ", "{1=rock, 2=paper}");
    checkOptions("1.Add\n2: Show all\n3 Quit\nChoose (1-3):", "{1=Add, 2=Show all, 3=Quit}");
    checkOptions("1. Tea - 1.50\n2. Go to a shop", "{1=Tea - 1.50, 2=Go to a shop}");
    checkOptions("Pick a number from 1 to 10, e.g. 5 (y/n)", "{}");
  }
}
