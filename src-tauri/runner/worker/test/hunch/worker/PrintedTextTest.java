package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a screen, ^ is a read of typed input and ~ is a line break. */
class PrintedTextTest {
  private static final int TRIALS = 300;
  private static Constructor<?> printedText;

  private final Random random = new Random(20_240_229);

  /** The helper has no package, so it cannot be imported. */
  @BeforeAll
  static void load() throws IOException, ReflectiveOperationException {
    ClassLoader loader = new URLClassLoader(new URL[] {Javac.helperClasses().toUri().toURL()});
    Class<?> type = loader.loadClass("PrintedText");
    printedText = type.getDeclaredConstructor(String.class, List.class);
    printedText.setAccessible(true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Hello, Sam!                          | hello sam       | FOUND
          Invalid                              | valid           | NONE
          3 2 1~Liftoff                        | 3 2 1 Liftoff   | FOUND
          I don't know                         | dont know       | FOUND
          Sam's turn                           | Sam             | FOUND
          CS101                                | 101             | NONE
          Café                                 | café            | FOUND
          350 35.5 -35 -$35 1.35               | 35              | NONE
          Pay is $300.00                       | 300             | FOUND
          Pay is 300.                          | 300.0           | FOUND
          1,000                                | 1000            | FOUND
          1,000                                | 1               | NONE
          5,100,20                             | 100             | FOUND
          [1,2,3]                              | 1 2 3           | FOUND
          1.0E10                               | 10000000000     | FOUND
          10-3                                 | 3               | FOUND
          10-3                                 | -3              | NONE
          5kg                                  | 5 kg            | FOUND
          10:5                                 | 10:05           | NONE
          3 > 4                                | 3 < 4           | NONE
          Grade B+                             | B               | NONE
          Grade A                              | A+              | NONE
          You got a B                          | A               | NONE
          You got an A                         | a               | FOUND
          *****                                | ***             | NONE
          *~***~*****                          | ***             | FOUND
          *~**~***                             | * ** ***        | FOUND
          * * * *                              | * * *           | NONE
          List: []                             | []              | FOUND
          Hours (max 60)? ^Pay 300             | 60              | IN_PROMPT
          Enter 1 to 10~^Done                  | 10              | IN_PROMPT
          Your age? (max 99)~> ^               | 99              | IN_PROMPT
          Total 30~^Bye                        | 30              | FOUND
          Total 30~Again? ^                    | 30              | FOUND
          Type: 30~^                           | 30              | FOUND
          ^4 ^6 ^                              | 4               | FOUND
          1. Add~2. Quit~Choice: ^Bye          | 2               | IN_PROMPT
          1) Add  2) Quit~^Bye                 | 2               | IN_PROMPT
          1. Add~2. Quit~Choice: ^Bye          | quit            | FOUND
          1. Add some coins~2. Quit~Choice: ^  | coins           | IN_PROMPT
          1. Al 90~2. Bo 80~1. Add~2. Quit~> ^ | 80              | FOUND
          5 - low~Hm~7 - high~Guess: ^         | 7               | FOUND
          1. Al 90~2. Bo 80                    | 80              | FOUND
          Check if even or odd: ^odd           | even            | IN_PROMPT
          Even or odd? ^odd                    | even            | IN_PROMPT
          Enter your name please: ^            | Enter your name | FOUND
          ^Invalid input, try again: ^         | invalid         | FOUND
          ^Too low! Guess again: ^             | too low         | FOUND
          7 is not prime                       | prime           | NEGATED
          It isn't a prime                     | prime           | NEGATED
          non-prime                            | prime           | NEGATED
          You cannot vote                      | vote            | NEGATED
          Not old enough to vote               | vote            | NEGATED
          No overtime                          | overtime        | NEGATED
          Prime: false                         | prime           | NEGATED
          You can not vote                     | you can         | NEGATED
          7 is not prime                       | not prime       | FOUND
          8 is not prime~7 is prime            | prime           | FOUND
          Not even, odd                        | odd             | FOUND
          Not even but odd                     | odd             | FOUND
          Not divisible by 3                   | 3               | FOUND
          Ticket no 5                          | 5               | FOUND
          Fare: 12,50 EUR                      | 12              | NONE
          Fare: 12,50 EUR                      | 50              | NONE
          Fare: 12,50, thanks                  | 12.5            | FOUND
          Fare: 12.50                          | 12,50           | FOUND
          (-0,125 kg)                          | -0.125          | FOUND
          1.250,50 EUR                         | 1250.5          | FOUND
          1.250,50 EUR                         | 1.25            | NONE
          1'250.50                             | 250.5           | NONE
          1,250                                | 1250            | FOUND
          1,2,3                                | 2               | FOUND
          1,-2,3                               | 3               | FOUND
          1,2,3                                | 1,2             | FOUND
          [1,2]                                | 2               | FOUND
          at (-1,2)                            | -1              | FOUND
          at (1,2)                             | 1,2             | FOUND
          at 3,4                               | 3, 4            | FOUND
          12,05                                | 12,5            | NONE
          Ann,12,50                            | 50              | FOUND
          1.5,2.5                              | 2.5             | FOUND
          Oops: 9~  at Age.main(Age.java:7)    | 7               | IN_STACK_TRACE
          a.BadException: 9~  at A.f(A.java:7) | 9               | IN_STACK_TRACE
          a.BadException: 9~  at A.f(A.java:7) | BadException    | FOUND
          BadException: a~9~  at A.f(A.java:7) | 9               | IN_STACK_TRACE
          Bad~  at A.f(A.java:7)~  ... 3 more  | 3               | IN_STACK_TRACE
          Sum 9~Bad~  at A.f(A.java:7)         | 9               | FOUND
          Bad~  at A.f(A.java:7)~7             | 7               | FOUND
          [A.f(A.java:7), A.g(A.java:8)]       | 8               | IN_STACK_TRACE
          """)
  void examples(String screen, String expected, String outcome) {
    assertEquals(outcome, outcome(screen, expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          findAsWritten | Say: Hello, Bo!     | Hello, Bo! | FOUND
          findAsWritten | hello, Bo!          | Hello, Bo! | NONE
          findAsWritten | Hello,  Bo!         | Hello, Bo! | NONE
          findAsWritten | Hello, Bob          | Hello, Bo  | NONE
          findAsWritten | Pay 300.0           | Pay 300    | NONE
          findAsWritten | 12,50               | 12         | NONE
          findAsWritten | Fare: 12,50 EUR     | 12,50      | FOUND
          findAsWritten | *****               | ***        | NONE
          findAsWritten | 9 is not prime      | prime      | NEGATED
          findAsWritten | Even or odd? ^No    | odd        | IN_PROMPT
          findLine      | a~1 2~b             | 1 2        | FOUND
          findLine      | Name? ^Hi Bo~       | Hi Bo      | FOUND
          findLine      | 1 2 ~               | 1 2        | NONE
          findLine      | 1~2~                | 1 2        | NONE
          findLine      | a~~b                | ``         | FOUND
          findLine      | a~b~                | ``         | NONE
          """)
  void strictMatches(String method, String screen, String expected, String outcome) {
    assertEquals(outcome, kindOf(ask(screen, method, expected)));
  }

  @Test
  void exactOutputForgivesOnlyPromptsAndLineEnds() {
    assertEquals(true, ask("Name?\r~^a\r~b\r~", "isExactly", "a\nb"));
    assertEquals(true, ask("Name: ^a", "isExactly", "a\n"));
    for (String screen : List.of("a ~", "a~~", "~a", "A", "a~b")) {
      assertEquals(false, ask(screen, "isExactly", "a"), screen);
    }
  }

  /** The value belongs to the label, and the decoy does not. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          You entered 4 and 9~The cheapest is 9 | the cheapest | 9       | 4
          You have 6 coins and 3 notes          | coin         | 6       | 3
          You have 6 coins 3 notes              | coins        | 6       | 3
          You have 6 gold coins, 3 notes        | coins        | 6       | 3
          width 3 height 4                      | height       | 4       | 3
          width 3 height 4                      | width        | 3       | 4
          min 3 max: 9                          | min          | 3       | 9
          Min: 3, Max: 9                        | min          | 3       | 9
          Player 1 score: 50                    | score        | 50      | 1
          Player 1: 50~Player 2: 70             | player 1     | 50      | 70
          The sum of 3, 4 and 5 is 12           | sum          | 12      | 3
          Total: 3 + 4 = 7                      | total        | 7       | 3
          Total: 5~Total: 8~That is the total   | total        | 8       | 5
          Total weekly pay: $1,150.00 in 4 days | total pay    | 1150    | 4
          Passed: 2~Not passed: 3               | passed       | 2       | 3
          7 is the largest of 3                 | largest      | 7       | 3
          Total (max 9)? ^Total:~42             | total        | 42      | 9
          2 tickets cost 30                     | cost         | 30      | 2
          Winner: Bob, loser: Al                | winner       | bob     | Al
          Winner: Bob Loser: Al                 | winner       | Bob     | Al
          Al lost and Bob is the winner         | winner       | Bob     | Al
          Status: not valid                     | status       | not valid | valid
          Grade: B~Grade: A+                    | grade        | A+      | B
          """)
  void aValueBelongsToItsLabel(String screen, String label, String value, String decoy) {
    assertEquals("FOUND", kindOf(ask(screen, "findBeside", label, value)));
    assertNotEquals("FOUND", kindOf(ask(screen, "findBeside", label, decoy)));
  }

  @Test
  void anyRunOfWordsIsFoundWhateverItsCaseAndSpacing() {
    for (int trial = 0; trial < TRIALS; trial++) {
      List<String> words = Stream.generate(this::word).limit(1 + random.nextInt(8)).toList();
      String screen =
          words.stream()
              .map(word -> word + pick(" ", "  ", ", ", "! ", "~", "\t"))
              .collect(Collectors.joining());
      int from = random.nextInt(words.size());
      String expected =
          String.join(" ", words.subList(from, from + 1 + random.nextInt(words.size() - from)));
      assertEquals("FOUND", outcome(screen, expected.toUpperCase(Locale.ROOT)), screen);
      assertEquals("NONE", outcome(screen, expected.substring(1)), screen);
    }
  }

  @Test
  void aNumberMatchesExactlyWhenItsValueIsEqual() {
    for (int trial = 0; trial < TRIALS; trial++) {
      BigDecimal value =
          BigDecimal.valueOf(random.nextInt(-2_000_000, 2_000_000), random.nextInt(3));
      String written = String.format(Locale.US, pick("%s", "%.2f", "%,.2f", "$%.3f"), value);
      String screen =
          pick("", "Total: ", "(", "x = ") + written + pick("", ".", "!", ", thanks", "%");
      assertEquals("FOUND", outcome(screen, value.toPlainString()), screen);
      for (BigDecimal other :
          List.of(value.negate(), value.movePointLeft(1), value.add(BigDecimal.ONE))) {
        assertEquals("NONE", outcome(screen, other.toPlainString()), screen);
      }
      assertEquals("IN_PROMPT", outcome("Up to " + written + "? ^", value.toPlainString()));
    }
  }

  @Test
  void aNegatedWordIsNeverFound() {
    for (int trial = 0; trial < TRIALS; trial++) {
      String word = word();
      String negation =
          pick("is not ", "isn't a ", "isn’t ", "non-", "cannot ", "never ", "no ", "NOT a very ");
      String screen = "It " + negation + word + pick("", ".", "~Bye");
      assertEquals("NEGATED", outcome(screen, word), screen);
      assertEquals("FOUND", outcome(screen, negation + word), screen);
    }
  }

  @Test
  void anyTextFindsItselfAndNoTextBreaksTheMatcher() {
    for (int trial = 0; trial < 5 * TRIALS; trial++) {
      String text = noise();
      assertEquals(text.isBlank() ? "NONE" : "FOUND", outcome(text, text), text);
      String screen = noise() + "^" + noise() + "~^" + noise();
      for (String method : List.of("find", "findAsWritten", "findLine", "findNumberBeside")) {
        assertNotNull(kindOf(ask(screen, method, text)));
      }
      assertNotNull(kindOf(ask(screen + text + noise(), "findBeside", text, noise())));
    }
  }

  private String word() {
    return "q"
        + random
            .ints(3 + random.nextInt(4), 'r', 'z')
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
  }

  private String noise() {
    String alphabet = "ae1 0.,-+$*\\[]&:?'\"(é😀";
    int[] symbols = alphabet.codePoints().toArray();
    return random
        .ints(random.nextInt(9), 0, symbols.length)
        .mapToObj(i -> Character.toString(symbols[i]))
        .collect(Collectors.joining());
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String outcome(String screen, String expected) {
    return kindOf(ask(screen, "find", expected));
  }

  private static Object ask(String screen, String name, String... texts) {
    StringBuilder printed = new StringBuilder();
    List<Integer> reads = new ArrayList<>();
    for (char symbol : screen.replace('~', '\n').toCharArray()) {
      if (symbol == '^') {
        reads.add(printed.length());
      } else {
        printed.append(symbol);
      }
    }
    try {
      Class<?>[] types = Stream.of(texts).map(Object::getClass).toArray(Class<?>[]::new);
      Method method = printedText.getDeclaringClass().getDeclaredMethod(name, types);
      method.setAccessible(true);
      return method.invoke(printedText.newInstance(printed.toString(), reads), (Object[]) texts);
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(screen + " and " + List.of(texts), failure);
    }
  }

  private static String kindOf(Object match) {
    if (match == null) {
      return "NONE";
    }
    try {
      Field kind = match.getClass().getDeclaredField("kind");
      kind.setAccessible(true);
      return kind.get(match).toString();
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(failure);
    }
  }
}
