package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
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
  private static Method find;

  private final Random random = new Random(20_240_229);

  /** The helper has no package, so it cannot be imported. */
  @BeforeAll
  static void load() throws IOException, ReflectiveOperationException {
    ClassLoader loader = new URLClassLoader(new URL[] {Javac.helperClasses().toUri().toURL()});
    Class<?> type = loader.loadClass("PrintedText");
    printedText = type.getDeclaredConstructor(String.class, List.class);
    printedText.setAccessible(true);
    find = type.getDeclaredMethod("find", String.class);
    find.setAccessible(true);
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
          """)
  void examples(String screen, String expected, String outcome) {
    assertEquals(outcome, outcome(screen, expected));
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
      assertNotNull(outcome(noise() + "^" + noise() + "~^" + noise(), text));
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
      Object match = find.invoke(printedText.newInstance(printed.toString(), reads), expected);
      if (match == null) {
        return "NONE";
      }
      Field kind = match.getClass().getDeclaredField("kind");
      kind.setAccessible(true);
      return kind.get(match).toString();
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(screen + " and " + expected, failure);
    }
  }
}
