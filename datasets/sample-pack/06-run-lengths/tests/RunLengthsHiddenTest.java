import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class RunLengthsHiddenTest {
  @Test
  void empty_text_stays_empty() {
    // Given
    String text = "";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("", actual);
  }

  @Test
  void single_characters_get_no_count() {
    // Given
    String text = "java";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("java", actual);
  }

  @Test
  void a_pair_is_a_run() {
    // Given
    String text = "book";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("b2ok", actual);
  }

  @Test
  void a_run_at_the_end_is_counted() {
    // Given
    String text = "brrr";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("b3r", actual);
  }

  @Test
  void separate_runs_of_one_letter_are_counted_apart() {
    // Given
    String text = "aaabaa";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("3ab2a", actual);
  }

  @Test
  void capital_and_small_letters_differ() {
    // Given
    String text = "AAaaa";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("2A3a", actual);
  }

  @Test
  void spaces_and_punctuation_make_runs_too() {
    // Given
    String text = "go   on!!";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("go3 on2!", actual);
  }

  @Test
  void a_length_can_have_two_digits() {
    // Given
    String text = "xxxxxxxxxxxx";

    // When
    String actual = RunLengths.encode(text);

    // Then
    assertEquals("12x", actual);
  }
}
