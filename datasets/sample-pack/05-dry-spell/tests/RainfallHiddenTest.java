import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class RainfallHiddenTest {
  @Test
  void no_days_have_no_dry_spell() {
    // Given
    int[] millimetres = {};

    // When
    int actual = Rainfall.longestDrySpell(millimetres);

    // Then
    assertEquals(0, actual);
  }

  @Test
  void rain_every_day_leaves_no_dry_spell() {
    // Given
    int[] millimetres = {4, 12, 3};

    // When
    int actual = Rainfall.longestDrySpell(millimetres);

    // Then
    assertEquals(0, actual);
  }

  @Test
  void every_day_can_be_dry() {
    // Given
    int[] millimetres = {0, 0, 0, 0};

    // When
    int actual = Rainfall.longestDrySpell(millimetres);

    // Then
    assertEquals(4, actual);
  }

  @Test
  void one_millimetre_ends_a_spell() {
    // Given
    int[] millimetres = {0, 0, 1, 0, 0};

    // When
    int actual = Rainfall.longestDrySpell(millimetres);

    // Then
    assertEquals(2, actual);
  }

  @Test
  void an_early_spell_can_be_the_longest() {
    // Given
    int[] millimetres = {0, 0, 0, 6, 0, 2};

    // When
    int actual = Rainfall.longestDrySpell(millimetres);

    // Then
    assertEquals(3, actual);
  }

  @Test
  void a_spell_that_lasts_to_the_final_day_counts() {
    // Given
    int[] millimetres = {0, 9, 0, 0};

    // When
    int actual = Rainfall.longestDrySpell(millimetres);

    // Then
    assertEquals(2, actual);
  }

  @Test
  void negative_rainfall_is_refused() {
    // Given
    int[] millimetres = {0, 3, -1};

    // When, then
    assertThrows(IllegalArgumentException.class, () -> Rainfall.longestDrySpell(millimetres));
  }
}
